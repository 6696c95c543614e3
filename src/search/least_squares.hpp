// Nonlinear least squares by Levenberg-Marquardt, with a pull toward a guess of each unknown.
//
// With r the residuals, s^2 their variance, and u the unknowns' distances from their guesses in spreads, it
// minimises r.r / s^2 + u.u. The pull settles whatever the residuals leave open.
#pragma once

#include "search/matrix.hpp"

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>

#include <functional>
#include <limits>
#include <vector>

namespace updraft::search {

struct Unknown {
    double guess = 0;
    double spread = 1; // The truth may plausibly lie this far from the guess.
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
};

struct Estimate {
    Vector values;
    Vector residuals;
    double squares = 0; // r.r
    double pull = 0;    // u.u

    double cost(double variance) const { return squares / variance + pull; }
};

struct LeastSquares {
    std::vector<Unknown> unknowns;
    // Several threads call this at once. It must always return the same number of residuals.
    std::function<Vector(const Vector& values)> residuals;
    // The variance is asked for at each step, so it may be estimated from the residuals.
    std::function<double(const Estimate&)> variance = [](const Estimate&) { return 1.0; };
    // Flights are stepped in floats, so slopes are central differences over this many spreads to each side.
    double difference_step = 0.01;

    // The values are first brought within their limits.
    Estimate at(Vector values) const;
    // Descends to the nearest minimum. After a stop it returns the best estimate so far.
    Estimate minimise(JobSystem& jobs, Estimate start, const ProgressMonitor& monitor = {}) const;
    // These errors come from the residuals alone. An unknown that they ignore gets about 30 spreads.
    Vector standard_errors(JobSystem& jobs, const Estimate& estimate) const;
};

} // namespace updraft::search
