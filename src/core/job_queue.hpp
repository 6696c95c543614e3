// Runs slow work, such as reading and writing files, in order and away from the frame's thread.
#pragma once

#include <updraft/jobs.hpp>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace updraft {

class JobQueue {
public:
    explicit JobQueue(JobSystem& jobs) : jobs_(jobs) {}
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;
    // Waits for the work, so that nothing is left unsaved, and drops the results.
    ~JobQueue() { wait(); }

    // `work` runs once the earlier work is done. `use` later gets its result, within `deliver_one`.
    template <class Work, class Use>
    void post(Work work, Use use) {
        enqueue([work = std::move(work), use = std::move(use)]() mutable -> Delivery {
            return [use, result = std::make_shared<decltype(work())>(work())]() mutable {
                use(std::move(*result));
            };
        });
    }

    // Uses the oldest finished result, or throws what its work threw. Returns false at once if there is none.
    bool deliver_one();
    // Waits until all work is done. The results still have to be delivered.
    void wait();
    // Returns whether any result is yet to be delivered.
    bool is_busy() const { return undelivered_ > 0; }

private:
    using Delivery = std::function<void()>;

    void enqueue(std::function<Delivery()> work);
    void run_waiting();

    JobSystem& jobs_;
    int undelivered_ = 0;
    std::mutex mutex_; // The mutex guards the members below.
    std::condition_variable is_idle_;
    bool is_running_ = false;
    std::deque<std::function<Delivery()>> waiting_;
    std::deque<Delivery> done_;
};

} // namespace updraft
