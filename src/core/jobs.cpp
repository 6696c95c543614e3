// The parallel loop that every job system shares.
#include <updraft/jobs.hpp>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>

namespace updraft {
namespace {

// The helper jobs share ownership of the loop, since one may start after `for_each` has returned. Such a job
// finds no index left.
class ParallelLoop {
public:
    ParallelLoop(JobSystem& jobs, std::size_t count, const std::function<void(std::size_t)>& job)
        : jobs_(jobs), job_(job), end_(count) {}

    void work() {
        std::unique_lock lock(mutex_);
        while (next_ < end_) {
            const std::size_t index = next_++;
            ++running_;
            lock.unlock();
            try {
                job_(index);
                jobs_.yield();
            } catch (...) {
                fail(index, std::current_exception());
            }
            lock.lock();
            if (--running_ == 0) is_idle_.notify_one();
        }
    }

    // Indices are handed out in order, so every one below `index` has begun, and may yet fail too.
    void fail(std::size_t index, std::exception_ptr fault) {
        const std::scoped_lock lock(mutex_);
        if (index >= end_) return;
        end_ = index;
        fault_ = std::move(fault);
    }

    void finish() {
        std::unique_lock lock(mutex_);
        is_idle_.wait(lock, [this] { return running_ == 0; });
        if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
    }

private:
    JobSystem& jobs_;
    const std::function<void(std::size_t)>& job_;
    std::mutex mutex_;
    std::condition_variable is_idle_;
    std::size_t next_ = 0;
    std::size_t end_;
    int running_ = 0;
    std::exception_ptr fault_;
};

} // namespace

void JobSystem::for_each(std::size_t count, const std::function<void(std::size_t)>& job) {
    const auto loop = std::make_shared<ParallelLoop>(*this, count, job);
    const std::size_t threads = std::min<std::size_t>(count, std::max(thread_count(), 1));
    try {
        for (std::size_t helper = 1; helper < threads; ++helper)
            submit([loop] { loop->work(); }, Priority::Normal);
    } catch (...) {
        loop->fail(0, std::current_exception());
    }
    loop->work();
    loop->finish();
}

} // namespace updraft
