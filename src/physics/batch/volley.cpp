#include "core/worker_pool.hpp"
#include "physics/batch/lane_scheduler.hpp"

#include <updraft/error.hpp>
#include <updraft/volley.hpp>

#include <algorithm>
#include <atomic>

namespace updraft {

Volley::Volley(int threads) {
    thread_range.check(threads, "threads");
    workers_ = std::make_unique<WorkerPool>(threads);
}

Volley::~Volley() = default;

std::vector<Landing> Volley::fly(const Throw& base, std::size_t count, const Describe& describe,
                                 const std::atomic<bool>* stop) {
    if (!describe) throw InputError("a volley needs a function that describes its throws");
    // Lanes idle at the end of each share, so shares are as long as a fair division allows.
    const std::size_t threads = workers_->thread_count();
    const std::size_t rounds = std::max<std::size_t>(count / (threads * 1024), 1);
    const std::size_t shares = std::clamp<std::size_t>(count / 16, 1, threads * rounds);
    std::vector<Landing> landings(count);
    std::vector<std::exception_ptr> faults(shares);
    workers_->for_each(static_cast<int>(shares), [&](std::size_t share) {
        try {
            batch::LaneScheduler(base, describe, landings, stop)
                .fly(count * share / shares, count * (share + 1) / shares);
        } catch (...) {
            faults[share] = std::current_exception();
        }
    });
    for (const std::exception_ptr& fault : faults)
        if (fault) std::rethrow_exception(fault);
    return landings;
}

} // namespace updraft
