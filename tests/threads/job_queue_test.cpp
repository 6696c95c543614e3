// Slow work in order, with its results on the thread that asks.
#include "core/job_queue.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"

#include <numeric>
#include <stdexcept>
#include <vector>

namespace updraft::test {
namespace {

TEST_CASE("A job queue works in order and passes on a fault in its turn") {
    JobQueue queue(test_jobs());
    int next = 0;
    std::vector<int> results;
    const auto keep = [&](int result) { results.push_back(result); };
    for (int i = 0; i < 100; ++i) queue.post([&] { return next++; }, keep);
    queue.post([]() -> int { throw std::runtime_error("the disk is full"); }, keep);
    queue.wait();
    CHECK(results.empty());
    for (int i = 0; i < 100; ++i) REQUIRE(queue.deliver_one());
    CHECK_THROWS_WITH(queue.deliver_one(), "the disk is full");
    CHECK_FALSE(queue.is_busy());
    std::vector<int> expected(100);
    std::iota(expected.begin(), expected.end(), 0);
    CHECK(results == expected);
}

} // namespace
} // namespace updraft::test
