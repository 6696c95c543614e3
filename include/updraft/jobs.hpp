#pragma once

#include <updraft/export.hpp>
#include <updraft/range.hpp>

#include <cstddef>
#include <functional>
#include <memory>

namespace updraft {

/// The interface through which Updraft runs work on other threads. Derive from it to use your own threads.
class UPDRAFT_API JobSystem {
public:
    enum class Priority {
        Normal,     ///< Something is waiting for the job.
        Background, ///< The job may take seconds, and must not hold up normal ones.
    };

    JobSystem() = default;
    JobSystem(const JobSystem&) = delete;
    JobSystem& operator=(const JobSystem&) = delete;
    virtual ~JobSystem() = default;

    /// Returns how many threads should share a loop, counting the one that calls it.
    virtual int thread_count() const = 0;
    /// Runs `job` once, on any thread, now or later. The job never throws, but `submit` should throw if it
    /// cannot run the job. Jobs call this too, so it must be safe on any thread.
    virtual void submit(std::function<void()> job, Priority priority) = 0;
    /// Long work calls this often, with no lock held. A job system that shares one thread with the frames
    /// can set the job aside here, and go on with it later.
    virtual void yield() {}

    /// Calls `job(0)` to `job(count - 1)`, and returns when all are done. The calling thread works too, so
    /// the loop ends even if no other thread is free. If calls throw, those not yet begun are skipped, and
    /// the exception with the lowest index is rethrown here. An exception from `submit` is rethrown too.
    void for_each(std::size_t count, const std::function<void(std::size_t index)>& job);
};

/// Runs each job at once, on the thread that submits it.
class UPDRAFT_API SerialJobs final : public JobSystem {
public:
    int thread_count() const override { return 1; }
    void submit(std::function<void()> job, Priority /*priority*/) override { job(); }
};

/// Runs jobs on threads of its own, which it starts as they are needed. Background jobs, and all that they
/// submit, run on other threads of low priority.
class UPDRAFT_API ThreadPool final : public JobSystem {
public:
    static constexpr Range thread_range{0, 256, ""};

    /// A count of 0 means one thread for each core. Throws InputError if it is outside `thread_range`.
    explicit ThreadPool(int threads = 0);
    /// Waits for every job that was submitted.
    ~ThreadPool() override;

    int thread_count() const override;
    /// Throws std::runtime_error if a thread cannot be started.
    void submit(std::function<void()> job, Priority priority) override;

private:
    class UPDRAFT_HIDDEN Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace updraft
