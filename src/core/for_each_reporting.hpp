#pragma once

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>

#include <atomic>
#include <thread>

namespace updraft {

// Works like `JobSystem::for_each`, but reports its progress, and skips what is left after a stop.
inline void for_each_reporting(JobSystem& jobs, std::size_t count, const ProgressMonitor& monitor,
                               const std::function<void(std::size_t index)>& job) {
    std::atomic<std::size_t> done = 0;
    const std::thread::id caller = std::this_thread::get_id();
    jobs.for_each(count, [&](std::size_t index) {
        if (monitor.should_stop()) return;
        job(index);
        const double share = static_cast<double>(++done) / static_cast<double>(count);
        if (std::this_thread::get_id() == caller) monitor.report(share);
    });
}

} // namespace updraft
