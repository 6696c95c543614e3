// Work that runs in the background, of which only the latest request matters.
#pragma once

#include "core/start_job.hpp"

#include <updraft/progress.hpp>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace updraft {

template <class Answer>
class BackgroundTask {
public:
    // The work should return soon after `stop` is set. It may outlive the task, so it must own all that it
    // uses.
    using Work = std::function<Answer(JobSystem& jobs, const std::atomic<bool>& stop)>;
    using MonitoredWork = std::function<Answer(JobSystem& jobs, const ProgressMonitor& monitor)>;

    explicit BackgroundTask(JobSystem& jobs, JobSystem::Priority priority = JobSystem::Priority::Background)
        : jobs_(jobs), priority_(priority) {}
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { cancel(); }

    // Replaces the work that is waiting. Running work goes on, so a stream of requests still gets answers.
    void queue(Work work) { waiting_ = std::move(work); }
    // Queues work that reports its progress.
    void queue_monitored(MonitoredWork work) {
        progress_ = std::make_shared<std::atomic<double>>(0);
        queue([progress = progress_, work = std::move(work)](JobSystem& jobs, const std::atomic<bool>& stop) {
            return work(jobs, {&stop, [&](double share) { *progress = share; }});
        });
    }
    // Returns nothing while there is no work.
    std::optional<double> progress() const {
        return is_busy() ? std::optional(progress_->load()) : std::nullopt;
    }

    void cancel() {
        waiting_ = nullptr;
        *stop_ = true;
    }

    bool is_busy() const { return waiting_ || (running_.valid() && !*stop_); }

    // Returns each answer once, and never waits, so call it every frame. Throws what the work threw, or what
    // the job system threw when it could not start the work.
    std::optional<Answer> poll() {
        std::optional<Answer> answer;
        if (running_.valid()) {
            if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return answer;
            std::future<Answer> finished = std::move(running_);
            if (!*stop_) answer = finished.get();
        }
        if (waiting_) {
            *stop_ = false;
            running_ = start_job(jobs_, priority_,
                                 [&jobs = jobs_, stop = stop_, work = std::exchange(waiting_, nullptr)] {
                                     return work(jobs, *stop);
                                 });
        }
        return answer;
    }

private:
    JobSystem& jobs_;
    JobSystem::Priority priority_;
    std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>(false);
    std::shared_ptr<std::atomic<double>> progress_ = std::make_shared<std::atomic<double>>(0);
    Work waiting_;
    std::future<Answer> running_;
};

} // namespace updraft
