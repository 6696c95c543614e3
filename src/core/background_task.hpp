// Work that runs in the background, of which only the latest request matters.
#pragma once

#include "core/start_job.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace updraft {

template <class Answer>
class BackgroundTask {
public:
    // The work should return soon after `stop` is set. It may outlive the task, so it must own all that it
    // uses.
    using Work = std::function<Answer(JobSystem& jobs, const std::atomic<bool>& stop)>;

    explicit BackgroundTask(JobSystem& jobs) : jobs_(jobs) {}
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { cancel(); }

    // Replaces what is waiting. What is running goes on, so a stream of requests still gets answers.
    void queue(Work work) { waiting_ = std::move(work); }

    void cancel() {
        waiting_ = nullptr;
        *stop_ = true;
    }

    bool is_busy() const { return waiting_ || (running_.valid() && !*stop_); }

    // Call it every frame; it never waits. Returns each answer once. Throws what the work threw, or what the
    // job system did when it could not start the work.
    std::optional<Answer> poll() {
        std::optional<Answer> answer;
        if (running_.valid()) {
            if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return answer;
            std::future<Answer> finished = std::move(running_);
            if (!*stop_) answer = finished.get();
        }
        if (waiting_) {
            *stop_ = false;
            running_ = start_job(jobs_, JobSystem::Priority::Background,
                                 [&jobs = jobs_, stop = stop_, work = std::exchange(waiting_, nullptr)] {
                                     return work(jobs, *stop);
                                 });
        }
        return answer;
    }

private:
    JobSystem& jobs_;
    std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>(false);
    Work waiting_;
    std::future<Answer> running_;
};

} // namespace updraft
