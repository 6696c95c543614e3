#pragma once

#include <updraft/flight.hpp>
#include <updraft/jobs.hpp>

#include <atomic>
#include <functional>

namespace updraft {

/// Where a throw first touches something.
struct Landing {
    std::optional<FlightMark> carry; ///< As `fly` gives it. Empty after a timeout.
    double up_m = 0;                 ///< Of the centre of mass, above the ground at the release.
    Surface surface = Surface::Grass;
    std::int64_t steps = 0;
    bool tip_first = false; ///< As `fly` gives it.

    bool operator==(const Landing&) const = default;
};

/// Flies many throws at once to their first contact, in SIMD lanes and on several threads.
/// Results depend on neither. Use one volley from one thread at a time.
class Volley {
public:
    static constexpr Range thread_range = ThreadPool::thread_range;

    /// Turns `setup` into throw number `index`. It is called from several threads, in any order, on copies
    /// of the base that it has changed before, so it must set the same members each time.
    using Describe = std::function<void(std::size_t index, Throw& setup)>;

    /// Runs on your job system, which must outlive it.
    explicit Volley(JobSystem& jobs);
    /// Runs on a ThreadPool of its own. 0 threads is one for each core.
    explicit Volley(int threads = 0);
    Volley(const Volley&) = delete;
    Volley& operator=(const Volley&) = delete;
    ~Volley();

    /// Throws InputError if a throw is not valid, and passes on what `describe` or the job system throws. It
    /// is fastest when neighbours share a body and a rate. Once `stop` is set it returns soon, and the
    /// landings that it did not reach have no steps.
    std::vector<Landing> fly(const Throw& base, std::size_t count, const Describe& describe,
                             const std::atomic<bool>* stop = nullptr);

private:
    std::unique_ptr<ThreadPool> own_jobs_;
    JobSystem& jobs_;
};

} // namespace updraft
