#include "core/job_queue.hpp"

#include <exception>
#include <stdexcept>

namespace updraft {

void JobQueue::enqueue(std::function<Delivery()> work) {
    ++undelivered_;
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(work));
        if (std::exchange(is_running_, true)) return;
    }
    try {
        jobs_.submit([this] { run_waiting(); }, JobSystem::Priority::Normal);
    } catch (const std::runtime_error&) {
        // With no thread to spare, a slow frame is better than a lost save.
        run_waiting();
    }
}

void JobQueue::run_waiting() {
    std::unique_lock lock(mutex_);
    while (!waiting_.empty()) {
        std::function<Delivery()> work = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        Delivery delivery;
        try {
            delivery = std::exchange(work, nullptr)();
        } catch (...) {
            delivery = [fault = std::current_exception()] { std::rethrow_exception(fault); };
        }
        lock.lock();
        done_.push_back(std::move(delivery));
    }
    is_running_ = false;
    is_idle_.notify_all();
}

bool JobQueue::deliver_one() {
    std::unique_lock lock(mutex_);
    if (done_.empty()) return false;
    const Delivery delivery = std::move(done_.front());
    done_.pop_front();
    lock.unlock();
    --undelivered_;
    delivery();
    return true;
}

void JobQueue::wait() {
    std::unique_lock lock(mutex_);
    is_idle_.wait(lock, [this] { return !is_running_; });
}

} // namespace updraft
