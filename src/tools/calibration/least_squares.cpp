#include "tools/calibration/least_squares.hpp"

#include <cminpack.h>

#include <algorithm>
#include <stdexcept>

namespace updraft::calibration {
namespace {

struct Problem {
    const Residuals& residuals;
    JobSystem& jobs;
};

// Flights are stepped in floats, so the differences are central and far wider than MINPACK's own.
void fill_jacobian(Problem& problem, const std::vector<double>& unknowns, double* jacobian, int stride) {
    constexpr double step = 0.004;
    problem.jobs.for_each(unknowns.size(), [&](std::size_t column) {
        const auto shifted = [&](double change) {
            std::vector<double> nearby = unknowns;
            nearby[column] += change;
            return problem.residuals(nearby);
        };
        std::ranges::transform(shifted(step), shifted(-step), jacobian + column * stride,
                               [&](double above, double below) { return (above - below) / (2 * step); });
    });
}

int evaluate(void* erased, int /*rows*/, int columns, const double* values, double* residuals,
             double* jacobian, int stride, int request) {
    Problem& problem = *static_cast<Problem*>(erased);
    const std::vector<double> unknowns(values, values + columns);
    if (request == 1)
        std::ranges::copy(problem.residuals(unknowns), residuals);
    else
        fill_jacobian(problem, unknowns, jacobian, stride);
    return 0;
}

} // namespace

std::vector<double> minimise(const Residuals& residuals, std::vector<double> unknowns, JobSystem& jobs) {
    constexpr double tolerance = 1e-4;
    Problem problem{residuals, jobs};
    std::vector<double> values = residuals(unknowns);
    const auto rows = static_cast<int>(values.size());
    const auto columns = static_cast<int>(unknowns.size());
    std::vector<double> jacobian(rows * columns);
    std::vector<double> scratch(5 * columns + rows);
    std::vector<int> pivots(columns);
    const int status =
        lmder1(evaluate, &problem, rows, columns, unknowns.data(), values.data(), jacobian.data(), rows,
               tolerance, pivots.data(), scratch.data(), static_cast<int>(scratch.size()));
    if (status < 1 || status > 4) throw std::runtime_error("the fit did not converge");
    return unknowns;
}

} // namespace updraft::calibration
