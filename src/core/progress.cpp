#include <updraft/progress.hpp>

#include <algorithm>
#include <cmath>

namespace updraft {

bool ProgressMonitor::should_stop() const {
    return (stop != nullptr && *stop) || (deadline && std::chrono::steady_clock::now() > *deadline);
}

void ProgressMonitor::report(double share) const {
    if (on_progress) on_progress(std::clamp(share, 0.0, 1.0));
}

ProgressMonitor ProgressMonitor::part(double from, double to) const {
    return {stop, [whole = *this, from, to](double share) { whole.report(std::lerp(from, to, share)); },
            deadline};
}

ProgressMonitor ProgressMonitor::within(double limit_s) const {
    using Clock = std::chrono::steady_clock;
    return {stop, on_progress,
            Clock::now() + std::chrono::round<Clock::duration>(std::chrono::duration<double>(limit_s))};
}

} // namespace updraft
