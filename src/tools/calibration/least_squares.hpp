// Nonlinear least squares, by MINPACK's Levenberg-Marquardt.
#pragma once

#include <updraft/jobs.hpp>

#include <functional>
#include <vector>

namespace updraft::calibration {

// Called from several threads. It must not throw, and must always give as many residuals.
using Residuals = std::function<std::vector<double>(const std::vector<double>& unknowns)>;

// The unknowns should be scaled so that a change of 1 is a large one.
// Throws std::runtime_error if the search does not converge.
std::vector<double> minimise(const Residuals& residuals, std::vector<double> unknowns, JobSystem& jobs);

} // namespace updraft::calibration
