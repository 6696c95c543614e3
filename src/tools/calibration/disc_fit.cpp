#include "tools/calibration/disc_fit.hpp"

#include "search/least_squares.hpp"
#include "tools/validation/flight_charts.hpp"
#include "tools/validation/golfer.hpp"
#include "tools/validation/measurements.hpp"
#include "tools/validation/rules_of_thumb.hpp"
#include "tools/validation/validation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace updraft::calibration {
namespace {

using namespace validation;

// clang-format off
constexpr std::array constant_table{
    //       name                       member                                 guess     spread
    Constant{"lift",                    &DiscMapping::lift,                    0.12,     0.05},
    Constant{"lift_per_speed",          &DiscMapping::lift_per_speed,          -0.007,   0.003},
    Constant{"lift_per_glide",          &DiscMapping::lift_per_glide,          0.013,    0.0015},
    Constant{"lift_slope",              &DiscMapping::lift_slope,              0.05,     0.01},
    Constant{"lift_slope_per_speed",    &DiscMapping::lift_slope_per_speed,    0.0015,   0.0005},
    Constant{"drag_of_fast_disc",       &DiscMapping::drag_of_fast_disc,       0.031,    0.02},
    Constant{"drag_of_blunt_rim",       &DiscMapping::drag_of_blunt_rim,       0.125,    0.03},
    Constant{"drag_per_glide",          &DiscMapping::drag_per_glide,          0.0035,   0.001},
    Constant{"drag_per_turn",           &DiscMapping::drag_per_turn,           -0.0012,  0.001},
    Constant{"drag_per_fade",           &DiscMapping::drag_per_fade,           -0.0017,  0.001},
    Constant{"drag_per_rad2",           &DiscMapping::drag_per_rad2,           1.8,      0.3},
    Constant{"moment",                  &DiscMapping::moment,                  0.001,    0.005},
    Constant{"moment_per_speed",        &DiscMapping::moment_per_speed,        0.001,    0.0003},
    Constant{"moment_per_glide",        &DiscMapping::moment_per_glide,        -0.0027,  0.0005},
    Constant{"moment_per_turn",         &DiscMapping::moment_per_turn,         0.0052,   0.001},
    Constant{"moment_per_fade",         &DiscMapping::moment_per_fade,         0.0023,   0.001},
    Constant{"moment_slope",            &DiscMapping::moment_slope,            0.0003,   0.002},
    Constant{"moment_slope_per_speed",  &DiscMapping::moment_slope_per_speed,  -0.0005,  0.0002},
    Constant{"moment_slope_per_fade",   &DiscMapping::moment_slope_per_fade,   0.0004,   0.0002},
    Constant{"upper_bend",              &DiscMapping::upper_bend,              0.003,    0.002},
    Constant{"upper_bend_per_speed",    &DiscMapping::upper_bend_per_speed,    0.00095,  0.0003},
    Constant{"upper_bend_deg",          &DiscMapping::upper_bend_deg,          1.6,      2},
    Constant{"upper_bend_deg_per_fade", &DiscMapping::upper_bend_deg_per_fade, 0.6,      0.4},
    Constant{"lower_bend_per_speed",    &DiscMapping::lower_bend_per_speed,    0.0015,   0.0004},
    Constant{"lower_bend_deg",          &DiscMapping::lower_bend_deg,          -0.4,     1},
    Constant{"spin_roll",               &DiscMapping::spin_roll,               -1.7e-05, 5e-06},
};
// clang-format on

constexpr std::array uncertain_members{&Release::speed_mps, &Release::heading_deg, &Release::launch_deg,
                                       &Release::hyzer_deg, &Release::nose_deg};

// Every residual is an error over the size of error that is to be expected there.
using ResidualList = std::vector<double>;

class DiscProblem {
public:
    // A soft limit begins to act one margin inside the limit, and its residual at the limit is the weight.
    explicit DiscProblem(double limit_weight) : limit_weight_(limit_weight) {}

    DiscFit solve_from(const DiscMapping& start, JobSystem& jobs) const {
        search::LeastSquares problem{.difference_step = 0.004};
        problem.residuals = [&](const search::Vector& values) {
            ResidualList all;
            for (const auto& group : residuals(values))
                all.insert(all.end(), group.second.begin(), group.second.end());
            return all;
        };
        // The unknowns are the constants, the wind, and the uncertain members of each filmed release.
        search::Vector values;
        for (const Constant& constant : constant_table) {
            problem.unknowns.push_back({constant.guess, constant.spread});
            values.push_back(start.*constant.member);
        }
        values.resize(values.size() + 1 + drives_.size() * uncertain_members.size());
        problem.unknowns.resize(values.size());
        const search::Estimate best = problem.minimise(jobs, problem.at(values));
        DiscFit fit = trial_of(best.values);
        fit.total_cost = best.cost(1);
        fit.costs.emplace_back("first guesses and stated releases", best.pull);
        for (const auto& [name, list] : residuals(best.values))
            fit.costs.emplace_back(name, std::inner_product(list.begin(), list.end(), list.begin(), 0.0));
        return fit;
    }

private:
    std::vector<std::pair<std::string, ResidualList>> residuals(const search::Vector& values) const {
        const DiscFit trial = trial_of(values);
        // Half the usual rate saves time, and the margins cover what it changes.
        const Golfer golfer{.mapping = trial.mapping, .rate_hz = 120};
        return {{"coefficient tables", against_tables(trial.mapping)},
                {"order of the moments", against_order(trial.mapping)},
                {"filmed drives", against_films(golfer, trial)},
                {"flight charts", against_charts(golfer)},
                {"rules of thumb", against_rules(golfer)}};
    }

    DiscFit trial_of(const search::Vector& values) const {
        auto next = values.begin();
        DiscFit trial{};
        for (const Constant& constant : constant_table) trial.mapping.*constant.member = *next++;
        // The stated uncertainties count as two standard deviations, and tanh keeps values inside them.
        const auto share_of_uncertainty = [&] { return std::tanh(*next++ / 2); };
        trial.wind_mps = FilmedDrive::wind_mps + FilmedDrive::wind_uncertainty_mps * share_of_uncertainty();
        for (const FilmedDrive& drive : drives_) {
            Release& release = trial.releases.emplace_back(drive.release);
            for (const auto member : uncertain_members)
                release.*member += FilmedDrive::uncertainty.*member * share_of_uncertainty();
        }
        return trial;
    }

    double soft_limit(double value, const Range& limits, double margin) const {
        return limit_weight_ * std::max({0.0, limits.min + margin - value, value - limits.max + margin}) /
               margin;
    }

    // The expected errors are chosen. They are wide, since flights come first and the tables disagree.
    ResidualList against_tables(const DiscMapping& mapping) const {
        ResidualList list;
        for (const TabledDisc& disc : tables_) {
            const auto at = [&](double alpha_deg) { return mapping.at(disc.numbers, alpha_deg); };
            list.push_back((at(0).lift - disc.lift_at_0) / 0.05);
            list.push_back((at(1).lift - at(0).lift - disc.lift_per_deg) / 0.008);
            list.push_back((at(0).drag - disc.drag_at_0) / 0.012);
            for (std::size_t i = 0; i < disc.moments.size(); ++i)
                list.push_back((at(TabledDisc::moment_angles_deg[i]).pitch_moment - disc.moments[i]) / 0.015);
            if (!has_tolerances(disc)) continue;
            const double slope = moment_slope_of(mapping, disc.numbers);
            list.push_back(soft_limit(percent_over(slope, disc.moment_slope()), moment_slope_tolerance, 3));
            list.push_back(soft_limit(percent_over(at(4).lift, disc.lift_at(4)), disc_lift_tolerance, 2));
        }
        for (const double alpha_deg : {8, 16})
            list.push_back(percent_over(drag_rise_of(mapping, alpha_deg), tunnel_drag_rise(alpha_deg)) / 5);
        return list;
    }

    // Even at the ends of the ratings, the moment must rise with the angle of attack and with the fade.
    static ResidualList against_order(const DiscMapping& mapping) {
        ResidualList list;
        for (const double speed : {FlightNumbers::speed_range.min, FlightNumbers::speed_range.max})
            for (const double fade : {FlightNumbers::fade_range.min, FlightNumbers::fade_range.max - 1})
                for (const double alpha_deg : {1, 3, 5, 8}) {
                    const auto gain = [&](double more_fade, double more_deg) {
                        return mapping.at({speed, 4, 0, fade + more_fade}, alpha_deg + more_deg)
                                   .pitch_moment -
                               mapping.at({speed, 4, 0, fade}, alpha_deg).pitch_moment;
                    };
                    list.push_back(std::min(gain(0, 1), 0.0) / 5e-5);
                    list.push_back(std::min(gain(1, 0) - 3e-4, 0.0) / 1e-4);
                }
        return list;
    }

    ResidualList against_films(const Golfer& golfer, const DiscFit& trial) const {
        ResidualList list;
        for (std::size_t i = 0; i < drives_.size(); ++i) {
            const FilmedDrive& drive = drives_[i];
            const auto compare = [&](const Release& release, double wind_mps) {
                return compare_with_film(throw_as_filmed(golfer, release, wind_mps), drive);
            };
            const FilmComparison free = compare(trial.releases[i], trial.wind_mps);
            for (const glm::dvec2& error_m : free.weighted_errors_m)
                list.insert(list.end(), {error_m.x / 0.5, error_m.y / 0.5});
            list.push_back((free.contact.time_s - drive.contact.time_s) / 0.3);

            // The freedom above must not excuse a mapping that is far off for the releases as stated.
            const double miss_m = compare(drive.release, FilmedDrive::wind_mps).contact_miss_m;
            list.insert(list.end(),
                        {miss_m / 3, soft_limit(miss_m, {-unbounded, contact_tolerance_m, "m"}, 1.2)});
        }
        return list;
    }

    ResidualList against_charts(const Golfer& golfer) const {
        const BestCarries carries = best_carries(golfer, moulds_fitted_to_charts());
        ResidualList list;
        for (const double percent : percent_over_charts(carries))
            list.insert(list.end(), {percent / 1.5, soft_limit(percent, chart_tolerance, 1.5) / 2});
        for (const ClassShare& share : class_shares())
            list.push_back(soft_limit(share.of(carries), share.limits, 0.015));
        // The common factor is left to the PDGA's range for an advanced player.
        list.push_back(soft_limit(carries.front().carry_m, {100, 125, "m"}, 3));
        return list;
    }

    ResidualList against_rules(const Golfer& golfer) const {
        ResidualList list;
        for (const RuleOfThumb& rule : rules_of_thumb())
            if (rule.rank != RuleOfThumb::Rank::Dropped)
                list.push_back(soft_limit(rule.measure(golfer), rule.limits, rule.margin) /
                               (rule.rank == RuleOfThumb::Rank::Essential ? 1 : 2));
        return list;
    }

    double limit_weight_;
    std::vector<TabledDisc> tables_ = read_tabled_discs();
    std::vector<FilmedDrive> drives_ = read_filmed_drives();
};

} // namespace

std::span<const Constant> constants() { return constant_table; }

DiscFit fit_disc_mapping(JobSystem& jobs) {
    DiscMapping guesses{};
    for (const Constant& constant : constant_table) guesses.*constant.member = constant.guess;
    // Stiff limits stall a search that starts far outside them, so it starts with soft ones.
    constexpr double soft_weight = 3;
    DiscFit fit = refine_disc_mapping(DiscProblem(soft_weight).solve_from(guesses, jobs).mapping, jobs);
    // The limits' corners can stop a search early, so it is started again until that no longer helps.
    for (;;) {
        DiscFit again = refine_disc_mapping(fit.mapping, jobs);
        if (again.total_cost > 0.999 * fit.total_cost) return fit;
        fit = std::move(again);
    }
}

DiscFit refine_disc_mapping(const DiscMapping& start, JobSystem& jobs) {
    constexpr double stiff_weight = 10;
    return DiscProblem(stiff_weight).solve_from(start, jobs);
}

} // namespace updraft::calibration
