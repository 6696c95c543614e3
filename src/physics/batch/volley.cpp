#include "physics/batch/lane_scheduler.hpp"

#include <updraft/error.hpp>
#include <updraft/volley.hpp>

#include <algorithm>

namespace updraft {

Volley::Volley(JobSystem& jobs) : jobs_(jobs) {}

Volley::Volley(int threads) : own_jobs_(std::make_unique<ThreadPool>(threads)), jobs_(*own_jobs_) {}

Volley::~Volley() = default;

std::vector<Landing> Volley::fly(const Throw& base, std::size_t count, const Describe& describe,
                                 const Options& options) {
    if (!describe) throw InputError("a volley needs a function that describes its throws");
    // Lanes idle at the end of each share, so shares are as long as a fair division allows.
    constexpr std::size_t longest_share = 1024;
    const std::size_t threads = std::max(jobs_.thread_count(), 1);
    const std::size_t rounds = std::max<std::size_t>(count / (threads * longest_share), 1);
    const std::size_t shares = std::clamp<std::size_t>(count / 16, 1, threads * rounds);
    std::vector<Landing> landings(count);
    jobs_.for_each(shares, [&](std::size_t share) {
        batch::LaneScheduler(jobs_, base, describe, landings, options)
            .fly(count * share / shares, count * (share + 1) / shares);
    });
    return landings;
}

} // namespace updraft
