#include "core/worker_pool.hpp"

namespace updraft {

WorkerPool::WorkerPool(int threads) {
    if (threads == 0) threads = static_cast<int>(std::thread::hardware_concurrency());
    for (int i = 1; i < threads; ++i)
        workers_.emplace_back([this] {
            std::unique_lock lock(mutex_);
            while (!is_closing_) {
                work(lock);
                has_work_.wait(lock, [this] { return is_closing_ || next_ < count_; });
            }
        });
}

WorkerPool::~WorkerPool() {
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    has_work_.notify_all();
}

void WorkerPool::work(std::unique_lock<std::mutex>& lock) {
    while (next_ < count_) {
        const int index = next_++;
        lock.unlock();
        call_(job_, index);
        lock.lock();
        if (--unfinished_ == 0) is_done_.notify_one();
    }
}

void WorkerPool::run(int count, const void* job, Call call) {
    std::unique_lock lock(mutex_);
    job_ = job;
    call_ = call;
    next_ = 0;
    count_ = unfinished_ = count;
    for (int helper = 1; helper < count && helper <= std::ssize(workers_); ++helper) has_work_.notify_one();
    work(lock);
    is_done_.wait(lock, [this] { return unfinished_ == 0; });
}

} // namespace updraft
