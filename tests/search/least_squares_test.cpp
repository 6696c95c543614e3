#include "search/least_squares.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"

#include <utility>

namespace updraft::test {
namespace {

TEST_CASE("Least squares finds the bottom of Rosenbrock's valley, or its lowest place within a limit") {
    const auto [most_x, best_x] = GENERATE(std::pair{5.0, 1.0}, std::pair{0.5, 0.5});
    const search::LeastSquares problem{{{.max = most_x}, {}},
                                       [](const search::Vector& at) {
                                           return search::Vector{10 * (at[1] - at[0] * at[0]), 1 - at[0]};
                                       },
                                       [](const search::Estimate&) { return 1e-6; }};
    const search::Vector found = problem.minimise(test_jobs(), problem.at({-1.2, 1})).values;
    CHECK(found[0] == within(1e-4, best_x));
    CHECK(found[1] == within(1e-4, best_x * best_x));
}

TEST_CASE(
    "Least squares weighs measurements against a guess, and leaves an unmeasured unknown at its guess") {
    // Two measurements of the first unknown have a mean of 6, and each has a variance of 8.
    const search::LeastSquares problem{{{.guess = 2, .spread = 2}, {.guess = 7, .spread = 3}},
                                       [](const search::Vector& at) {
                                           return search::Vector{at[0] - 5, at[0] - 7};
                                       },
                                       [](const search::Estimate&) { return 8.0; }};
    const search::Estimate best = problem.minimise(test_jobs(), problem.at({0, 0}));
    CHECK(best.values[0] == within(0.01, 4));
    CHECK(best.values[1] == within(0.01, 7));
    const search::Vector errors = problem.standard_errors(test_jobs(), best);
    CHECK(errors[0] == within(0.01, 2));
    CHECK(errors[1] > 30 * 3);
}

} // namespace
} // namespace updraft::test
