#pragma once

#include <updraft/export.hpp>

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

namespace updraft {

/// Lets a caller watch long work, and end it early. Every member may be left out.
struct UPDRAFT_API ProgressMonitor {
    /// Set this flag from any thread to make the work return soon.
    const std::atomic<bool>* stop = nullptr;
    /// The work calls this with the share that is done, from 0 to 1, on the thread that asked for the work.
    std::function<void(double share)> on_progress;
    /// The work also returns soon after this moment.
    std::optional<std::chrono::steady_clock::time_point> deadline;

    bool should_stop() const;
    void report(double share) const;
    /// Returns a monitor for one stage of the work, whose progress takes the whole from `from` to `to`.
    ProgressMonitor part(double from, double to) const;
    /// Returns a copy of this monitor with a deadline `limit_s` seconds from now.
    ProgressMonitor within(double limit_s) const;
};

} // namespace updraft
