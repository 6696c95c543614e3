// An answer for people, which the command line prints and the game draws.
#pragma once

#include "formats/chart.hpp"
#include "formats/units.hpp"
#include "search/thrower.hpp"

#include <updraft/course.hpp>
#include <updraft/flight.hpp>
#include <updraft/solve.hpp>

#include <string>
#include <vector>

namespace updraft::analysis {

struct Report {
    std::vector<std::vector<std::string>> table; // The headings come first. Each row starts with a name.
    std::vector<std::string> findings;           // The first of these sentences says what was asked.
    Chart chart;                                 // Its title is the report's.

    std::string svg() const { return to_labelled_svg(chart, findings); }
};

// Returns the index of the sample at that moment.
std::size_t step_at(const FlightRecord& flight, double time_s);

// Draws places in the world on a chart from above, with a line of throw running to the right.
class PlanView {
public:
    PlanView(const ThrowingLine& line, Units units) : line_(line), unit_(shown_unit("m", units)) {}

    Chart empty_chart(std::string title) const;
    glm::dvec2 point(const glm::dvec2& place_m) const;
    glm::dvec2 place_m(const glm::dvec2& point) const {
        return line_.at_m(point.x / unit_.per_metric, -point.y / unit_.per_metric);
    }
    std::vector<glm::dvec2> path(const FlightRecord& flight, const FlightMark& until) const;
    // The ring ends at its far side, where a label's line starts.
    std::vector<glm::dvec2> ring(const glm::dvec2& centre_m, double radius_m) const;

private:
    ThrowingLine line_;
    ShownUnit unit_;
};

constexpr unsigned grey_ink = 0x8C96A0;
constexpr unsigned red_ink = 0xE5484D;

// Returns words such as "12 m left".
std::string side_text(double right_m, Units units);
// Rounds to whole degrees.
std::string degrees_text(double angle_deg);
std::string percent_text(double share);
// Returns words such as "forehand roller" or "left backhand".
std::string style_text(Style style, bool is_roller = false);
// Returns words such as "a player rated 900 (backhand 23.3 m/s, forehand 23.2 m/s)".
std::string thrower_text(const Thrower& thrower, Units units);
// Returns words such as "in still air".
std::string wind_text(const Air& air, Units units);
// Names the speed, the spin and the angles that are not zero.
std::string release_text(const Release& release, Units units);

// The programs let the solver search this long, unless they are told otherwise.
constexpr double solver_time_limit_s = 20;

// Says what an answer that does not reach its goal fails to do, in words that follow "no throw".
std::string shortfall_text(const Goal& goal, const Solution& best, Units units);

} // namespace updraft::analysis
