// Flight numbers from measured throws, by Levenberg-Marquardt with a weak pull toward the starting numbers.
//
// With r the throws' residuals, s their deviation, and u the numbers' distance from the start in units of
// `usual_spread`, it minimises r.r / s^2 + u.u. With J = dr/du, a step solves
//     (J'J / s^2 + (1 + damping) I) du = -(J'r / s^2 + u)
// and s^2 (J'J)^-1 is the covariance that the throws alone leave.
#include "search/evolution_strategy.hpp"

#include <updraft/error.hpp>
#include <updraft/fit.hpp>
#include <updraft/parameters.hpp>

#include <fmt/core.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace updraft {
namespace {

using Numbers = glm::dvec4; // Speed, glide, turn and fade.
using Residuals = std::vector<double>;
using Carries = std::vector<FlightMark>;

// How far a real disc may be from its stamp. Chosen, and wide.
constexpr Numbers usual_spread{3, 1.5, 1.5, 1.5};
constexpr Numbers lowest{FlightNumbers::speed_range.min, FlightNumbers::glide_range.min,
                         FlightNumbers::turn_range.min, FlightNumbers::fade_range.min};
constexpr Numbers highest{FlightNumbers::speed_range.max, FlightNumbers::glide_range.max,
                          FlightNumbers::turn_range.max, FlightNumbers::fade_range.max};
// A stopwatch's fifth of a second counts as much as a tape's metre.
constexpr double metres_per_second_of_error = 5;

double sum_of_products(const Residuals& a, const Residuals& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

class Fitter {
public:
    Fitter(JobSystem& jobs, const Numbers& start, std::vector<MeasuredThrow> throws, ProgressMonitor monitor)
        : jobs_(jobs), start_(start), throws_(std::move(throws)), monitor_(std::move(monitor)) {}

    // A throw that never comes down counts as one that went nowhere.
    Carries carries_with(const Numbers& numbers) const {
        const DiscDef disc = disc_from({numbers[0], numbers[1], numbers[2], numbers[3]});
        std::map<double, std::shared_ptr<const Body>> by_mass;
        for (const MeasuredThrow& measured : throws_)
            if (const double mass_kg = measured.setup.body->mass().mass_kg; !by_mass.contains(mass_kg))
                by_mass[mass_kg] = std::make_shared<const Body>(BodyDef{.shape = with_mass(disc, mass_kg)});
        const auto describe = [&](std::size_t index, Throw& setup) {
            setup = throws_[index].setup;
            setup.body = by_mass.at(setup.body->mass().mass_kg);
        };
        Carries carries;
        for (const Landing& landing : Volley(jobs_).fly({}, throws_.size(), describe, {.monitor = monitor_}))
            carries.push_back(landing.carry.value_or(FlightMark()));
        return carries;
    }

    // A disc that turns over lands early, so there can be several minima. The best few of many starts go on.
    Numbers search_widely() const {
        constexpr std::size_t starts = 48;
        constexpr std::size_t kept = 3;
        std::vector<Estimate> estimates(starts);
        jobs_.for_each(starts, [&](std::size_t index) {
            const search::Point point = search::even_point(index, 4);
            const Numbers offset = (Numbers(point[0], point[1], point[2], point[3]) - 0.5) * 3.0;
            estimates[index] = estimate_at(start_ + offset * usual_spread);
        });
        const auto squares = [](const Estimate& estimate) { return estimate.squares(); };
        std::ranges::stable_sort(estimates.begin() + 1, estimates.end(), {}, squares);
        estimates.resize(1 + kept);
        for (std::size_t index = 0; index < estimates.size(); ++index) {
            estimates[index] = descend(estimates[index]);
            monitor_.report(static_cast<double>(index + 1) / (1 + kept));
        }
        const double variance_m2 = std::ranges::min(estimates, {}, squares).variance_m2();
        return std::ranges::min(estimates, {},
                                [&](const Estimate& each) { return cost_of(each, variance_m2); })
            .numbers;
    }

    Numbers descend_from(const Numbers& numbers) const { return descend(estimate_at(numbers)).numbers; }

    Numbers errors_at(const Numbers& numbers) const {
        // No field is measured better than this, however well the throws happen to fit.
        constexpr double least_variance_m2 = 0.25;
        const Estimate estimate = estimate_at(numbers);
        const glm::dmat4 information =
            linearise(estimate).curvature / std::max(estimate.variance_m2(), least_variance_m2);
        const glm::dmat4 covariance = glm::inverse(information + glm::dmat4(1e-3));
        return glm::sqrt(Numbers(covariance[0][0], covariance[1][1], covariance[2][2], covariance[3][3])) *
               usual_spread;
    }

private:
    struct Estimate {
        Numbers numbers{};
        Residuals residuals_m;

        double squares() const { return sum_of_products(residuals_m, residuals_m); }
        double variance_m2() const {
            return std::max(squares() / (static_cast<double>(residuals_m.size()) - 4), 0.01);
        }
    };

    // J'J and J'r.
    struct Slopes {
        glm::dmat4 curvature;
        Numbers gradient;
    };

    Estimate estimate_at(const Numbers& wanted) const {
        Estimate estimate{glm::clamp(wanted, lowest, highest), {}};
        const Carries carries = carries_with(estimate.numbers);
        for (std::size_t index = 0; index < throws_.size(); ++index) {
            const MeasuredThrow& measured = throws_[index];
            const FlightMark& carry = carries[index];
            if (measured.place_m) {
                estimate.residuals_m.push_back(carry.east_m - measured.place_m->x);
                estimate.residuals_m.push_back(carry.north_m - measured.place_m->y);
            } else {
                estimate.residuals_m.push_back(carry.distance_m() - measured.distance_m.value());
            }
            if (measured.time_s)
                estimate.residuals_m.push_back((carry.time_s - *measured.time_s) *
                                               metres_per_second_of_error);
        }
        return estimate;
    }

    Numbers from_start(const Numbers& numbers) const { return (numbers - start_) / usual_spread; }

    double cost_of(const Estimate& estimate, double variance_m2) const {
        return estimate.squares() / variance_m2 +
               glm::dot(from_start(estimate.numbers), from_start(estimate.numbers));
    }

    // Flights are stepped in floats, so the differences are central and wide.
    Slopes linearise(const Estimate& at) const {
        constexpr double step = 0.01;
        std::array<Residuals, 4> columns;
        jobs_.for_each(columns.size(), [&](std::size_t column) {
            const auto index = static_cast<int>(column);
            Numbers change(0);
            change[index] = step * usual_spread[index];
            const Estimate above = estimate_at(at.numbers + change);
            const Estimate below = estimate_at(at.numbers - change);
            const double span = (above.numbers[index] - below.numbers[index]) / usual_spread[index];
            std::ranges::transform(above.residuals_m, below.residuals_m, std::back_inserter(columns[column]),
                                   [&](double high_m, double low_m) { return (high_m - low_m) / span; });
        });
        Slopes slopes{};
        for (int i = 0; i < 4; ++i) {
            slopes.gradient[i] = sum_of_products(columns[i], at.residuals_m);
            for (int j = 0; j < 4; ++j) slopes.curvature[i][j] = sum_of_products(columns[i], columns[j]);
        }
        return slopes;
    }

    Numbers step_from(const Estimate& at, const Slopes& slopes, double damping) const {
        const Numbers downhill = -(slopes.gradient / at.variance_m2() + from_start(at.numbers));
        glm::dmat4 stiffness = slopes.curvature / at.variance_m2() + glm::dmat4(1 + damping);
        // A number that presses on the end of its range stays there, and the others make up for it.
        for (int i = 0; i < 4; ++i)
            if (at.numbers[i] == (downhill[i] > 0 ? highest[i] : lowest[i])) stiffness[i][i] += 1e12;
        return glm::inverse(stiffness) * downhill * usual_spread;
    }

    Estimate descend(Estimate best) const {
        constexpr int most_steps = 30;
        constexpr double most_damping = 1e6;
        double damping = 1;
        for (int step = 0; step < most_steps && !monitor_.should_stop(); ++step) {
            const Slopes slopes = linearise(best);
            const double variance_m2 = best.variance_m2();
            const double cost = cost_of(best, variance_m2);
            while (damping < most_damping) {
                Estimate next = estimate_at(best.numbers + step_from(best, slopes, damping));
                const bool is_better = cost_of(next, variance_m2) < cost;
                damping *= is_better ? 0.2 : 8;
                if (!is_better) continue;
                best = std::move(next);
                break;
            }
            if (cost - cost_of(best, variance_m2) < 0.003) break;
        }
        return best;
    }

    JobSystem& jobs_;
    Numbers start_;
    std::vector<MeasuredThrow> throws_;
    ProgressMonitor monitor_;
};

void check_measurements(std::span<const MeasuredThrow> throws) {
    if (throws.size() < DiscFit::fewest_throws || throws.size() > DiscFit::most_throws)
        throw InputError(
            fmt::format("a fit takes from {} to the limit of {} measured throws, and there are {}",
                        DiscFit::fewest_throws, DiscFit::most_throws, throws.size()));
    for (const MeasuredThrow& measured : throws) {
        check_throw(measured.setup);
        if (!measured.place_m && !measured.distance_m)
            throw InputError("a measured throw needs a place or a distance");
        Range{0, place_range.max, "m"}.check(measured.miss_m({}), "a measured distance");
        Range{0, flight_time_limit_s, "s"}.check(measured.time_s.value_or(0), "a measured time");
    }
}

Carries carries_left_out(JobSystem& jobs, const Numbers& start, const Numbers& fitted,
                         std::span<const MeasuredThrow> throws, const ProgressMonitor& monitor) {
    constexpr std::size_t folds = 10;
    Carries carries(throws.size());
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<MeasuredThrow> used;
        std::vector<MeasuredThrow> held;
        for (std::size_t index = 0; index < throws.size(); ++index)
            (index % folds == fold ? held : used).push_back(throws[index]);
        const Numbers numbers = Fitter(jobs, start, used, monitor).descend_from(fitted);
        const Carries predicted = Fitter(jobs, start, held, monitor).carries_with(numbers);
        for (std::size_t index = 0; index < held.size(); ++index)
            carries[fold + index * folds] = predicted[index];
        monitor.report(static_cast<double>(fold + 1) / folds);
    }
    return carries;
}

double rms_miss_m(std::span<const MeasuredThrow> throws, const Carries& carries) {
    double squares = 0;
    for (std::size_t index = 0; index < throws.size(); ++index)
        squares += std::pow(throws[index].miss_m(carries[index]), 2);
    return std::sqrt(squares / static_cast<double>(throws.size()));
}

} // namespace

double MeasuredThrow::miss_m(const FlightMark& carry) const {
    return place_m ? glm::distance(*place_m, {carry.east_m, carry.north_m})
                   : std::abs(carry.distance_m() - distance_m.value_or(0));
}

DiscFit fit_disc(JobSystem& jobs, const FlightNumbers& start, std::span<const MeasuredThrow> throws,
                 const ProgressMonitor& monitor) {
    check_measurements(throws);
    const Numbers first(start.speed, start.glide, start.turn, start.fade);
    const Fitter fitter(jobs, first, {throws.begin(), throws.end()}, monitor.part(0, 0.5));
    DiscFit fit{.before = fitter.carries_with(first)};
    const Numbers found = glm::round(fitter.search_widely() * 100.0) / 100.0 + 0.0;
    fit.numbers = {found[0], found[1], found[2], found[3]};
    const Numbers errors = fitter.errors_at(found);
    for (int i = 0; i < 4; ++i) {
        fit.errors.at(i) = errors[i];
        fit.is_determined.at(i) = errors[i] <= usual_spread[i] / 3;
    }
    fit.after = fitter.carries_with(found);
    fit.left_out = carries_left_out(jobs, first, found, throws, monitor.part(0.5, 1));
    fit.rms_before_m = rms_miss_m(throws, fit.before);
    fit.rms_after_m = rms_miss_m(throws, fit.after);
    fit.rms_left_out_m = rms_miss_m(throws, fit.left_out);
    return fit;
}

} // namespace updraft
