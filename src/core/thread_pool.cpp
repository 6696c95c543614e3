#include "core/platform.hpp"

#include <updraft/jobs.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace updraft {
namespace {

thread_local bool is_background_thread = false;

} // namespace

class ThreadPool::Impl {
public:
    // The game asks three questions at once, and a slow one must not keep the others waiting.
    static constexpr int extra_background_threads = 3;

    explicit Impl(int threads) : thread_count(threads) {}

    void close() {
        std::unique_lock lock(mutex_);
        is_idle_.wait(lock, [this] { return unfinished_ == 0; });
        is_closing_ = true;
        lock.unlock();
        for (Queue* queue : {&normal_, &background_}) {
            queue->has_job.notify_all();
            for (std::thread& thread : queue->threads) thread.join();
        }
    }

    void submit(std::function<void()> job, Priority priority) {
        Queue& queue = priority == Priority::Background || is_background_thread ? background_ : normal_;
        const std::scoped_lock lock(mutex_);
        const auto threads = std::ssize(queue.threads);
        if (std::ssize(queue.jobs) + queue.running >= threads && threads < queue.most_threads)
            start_thread(queue);
        queue.jobs.push_back(std::move(job));
        ++unfinished_;
        queue.has_job.notify_one();
    }

    const int thread_count;

private:
    struct Queue {
        int most_threads;
        int running = 0;
        std::deque<std::function<void()>> jobs;
        std::condition_variable has_job;
        std::vector<std::thread> threads;
    };

    void start_thread(Queue& queue) {
        try {
            queue.threads.emplace_back([this, &queue] { serve(queue); });
        } catch (const std::system_error& fault) {
            throw std::runtime_error(fmt::format("a thread cannot be started: {}", fault.what()));
        }
    }

    void serve(Queue& queue) {
        is_background_thread = &queue == &background_;
        if (is_background_thread) platform::lower_thread_priority();
        std::unique_lock lock(mutex_);
        for (;;) {
            queue.has_job.wait(lock, [&] { return is_closing_ || !queue.jobs.empty(); });
            if (is_closing_) return;
            std::function<void()> job = std::move(queue.jobs.front());
            queue.jobs.pop_front();
            ++queue.running;
            lock.unlock();
            std::exchange(job, nullptr)();
            lock.lock();
            --queue.running;
            if (--unfinished_ == 0) is_idle_.notify_one();
        }
    }

    std::mutex mutex_;
    std::condition_variable is_idle_;
    Queue normal_{.most_threads = thread_count};
    Queue background_{.most_threads = thread_count + extra_background_threads};
    int unfinished_ = 0;
    bool is_closing_ = false;
};

ThreadPool::ThreadPool(int threads) {
    thread_range.check(threads, "threads");
    const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    impl_ = std::make_unique<Impl>(threads == 0 ? cores : threads);
}

// The last jobs may still submit more, through `impl_`, which libc++ clears before it deletes.
ThreadPool::~ThreadPool() { impl_->close(); }

int ThreadPool::thread_count() const { return impl_->thread_count; }

void ThreadPool::submit(std::function<void()> job, Priority priority) {
    impl_->submit(std::move(job), priority);
}

} // namespace updraft
