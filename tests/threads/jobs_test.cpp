#include "core/background_task.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scenes.hpp"

#include <updraft/sweep.hpp>

#include <algorithm>
#include <latch>

namespace updraft::test {
namespace {

// A caller's job system, whose threads are all busy: it keeps its jobs until asked to run them.
struct BusyJobs final : JobSystem {
    int thread_count() const override { return 4; }
    void submit(std::function<void()> job, Priority /*priority*/) override { kept.push_back(std::move(job)); }

    std::vector<std::function<void()>> kept;
};

struct JobsWithoutThreads final : JobSystem {
    int thread_count() const override { return 4; }
    void submit(std::function<void()> /*job*/, Priority /*priority*/) override {
        throw std::runtime_error("no thread");
    }
};

TEST_CASE("A parallel loop calls each index once and may be nested") {
    ThreadPool jobs(GENERATE(1, 2, 7));
    std::vector<int> calls(900);
    jobs.for_each(30, [&](std::size_t outer) {
        jobs.for_each(30, [&](std::size_t inner) { ++calls[outer * 30 + inner]; });
    });
    CHECK(std::ranges::count(calls, 1) == 900);
}

TEST_CASE("A pool's threads really run at the same time") {
    ThreadPool jobs(3);
    std::atomic<int> arrived = 0;
    std::atomic<int> met = 0;
    jobs.for_each(3, [&](std::size_t) {
        ++arrived;
        if (eventually([&] { return arrived == 3; })) ++met;
    });
    CHECK(met == 3);
}

TEST_CASE("A job that throws gives the caller the fault of the lowest index and the pool goes on") {
    ThreadPool jobs(GENERATE(1, 4));
    const auto fail_from_40 = [](std::size_t index) {
        if (index >= 40) throw std::runtime_error(std::to_string(index));
    };
    CHECK_THROWS_WITH(jobs.for_each(100, fail_from_40), "40");
    CHECK_NOTHROW(jobs.for_each(40, fail_from_40));
}

TEST_CASE("A volley on a caller's job system gives the same landings even if no job ever gets a thread") {
    const Sweep sweep(usual_throw("driver"), {vary("launch", 0, 30, 100)});
    SerialJobs serial;
    BusyJobs busy;
    Volley alone(serial);
    Volley shared(busy);
    CHECK(sweep.fly(shared, 0, 100) == sweep.fly(alone, 0, 100));
    CHECK(busy.kept.size() == 3);
    // These start after their loop has returned, and must touch nothing of it.
    for (const auto& job : busy.kept) job();
}

TEST_CASE("A thread that cannot start is an error") {
    JobsWithoutThreads jobs;
    CHECK_THROWS_WITH(jobs.for_each(8, [](std::size_t) {}), "no thread");

    BackgroundTask<int> task(jobs);
    task.queue([](JobSystem&, const std::atomic<bool>&) { return 1; });
    CHECK_THROWS_WITH(task.poll(), "no thread");
    CHECK_FALSE(task.is_busy());
}

TEST_CASE("A background task that throws reports it once and takes the next question") {
    SerialJobs jobs;
    BackgroundTask<int> task(jobs);
    task.queue([](JobSystem&, const std::atomic<bool>&) -> int { throw std::runtime_error("bad"); });
    CHECK_FALSE(task.poll());
    CHECK_THROWS_WITH(task.poll(), "bad");
    task.queue([](JobSystem&, const std::atomic<bool>&) { return 7; });
    CHECK_FALSE(task.poll());
    CHECK(task.poll() == 7);
}

TEST_CASE("Background jobs leave a thread for a normal one") {
    std::latch released(1);
    ThreadPool jobs(1);
    for (int job = 0; job < 10; ++job) jobs.submit([&] { released.wait(); }, JobSystem::Priority::Background);
    const auto answer = start_job(jobs, JobSystem::Priority::Normal, [] {});
    CHECK(answer.wait_for(std::chrono::seconds(90)) == std::future_status::ready);
    released.count_down();
}

} // namespace

} // namespace updraft::test
