// The means to write a rule of thumb in a line.
#pragma once

#include "tools/validation/rules_of_thumb.hpp"

#include <cmath>

namespace updraft::validation {

// A flight up to its first contact. "Right" is the way that the disc turns over.
struct ShotShape {
    double out_m = 0;
    double right_m = 0;
    double time_s = 0;
    double widest_right_m = 0;
    double right_at_2_s_m = 0;
    double right_at_50_m_m = 0;
    double bank_at_1_5_s_deg = 0;
    double steepest_right_bank_deg = 0;

    double distance_m() const { return std::hypot(out_m, right_m); }
    double comeback_m() const { return widest_right_m - right_m; }
};

ShotShape shape_of(const Golfer& golfer, const FlightNumbers& disc, const Shot& shot);

// Collects rules, and names each by its disc and its shot.
class RuleList {
public:
    using Measure = std::function<double(const ShotShape&)>;
    using Comparison = std::function<double(const ShotShape& first, const ShotShape& second)>;

    void add(const FlightNumbers& disc, const Shot& shot, std::string_view what, const Range& limits,
             double margin, const Measure& measure);
    void lands_right(const FlightNumbers& disc, const Shot& shot, double least_m, double most_m);
    void turns_over(const FlightNumbers& disc, const Shot& shot, double least_deg, double most_deg);
    void carries(const FlightNumbers& disc, const Shot& shot, double least_m, double most_m);
    // `what` names the second throw.
    void compare(const FlightNumbers& disc, const Shot& shot, const FlightNumbers& second_disc,
                 const Shot& second_shot, std::string_view what, const Range& limits, double margin,
                 const Comparison& comparison);
    // Adds a rule on the least gain from each whole value of a rating to the next.
    void each_point(std::string what, double FlightNumbers::*rating, int first, int last, const Shot& shot,
                    double margin_m, const Measure& measure);

    RuleOfThumb::Rank rank = RuleOfThumb::Rank::Ordinary; // The rules that are added next get this rank.
    std::vector<RuleOfThumb> rules;
};

} // namespace updraft::validation
