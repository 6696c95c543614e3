#pragma once

#include <updraft/export.hpp>

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

namespace updraft {

/// Lets a caller watch long work, and end it early. Every member may be left out.
struct UPDRAFT_API ProgressMonitor {
    /// Set it from any thread, and the work returns soon.
    const std::atomic<bool>* stop = nullptr;
    /// Given the share that is done, from 0 to 1, on the thread that asked for the work.
    std::function<void(double share)> on_progress;
    /// The work also returns soon after this moment.
    std::optional<std::chrono::steady_clock::time_point> deadline;

    bool should_stop() const;
    void report(double share) const;
    /// For a stage that takes the whole from one share to another.
    ProgressMonitor part(double from, double to) const;
    /// The same monitor, with a deadline so many seconds from now.
    ProgressMonitor within(double limit_s) const;
};

} // namespace updraft
