// A thrower's run toward a foul line, which gathers speed evenly. The figures are chosen to play well.
#pragma once

#include <updraft/course.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::match {

struct RunUp {
    static constexpr double mark_s = 2.4;
    static constexpr double length_m = 7.2;    // The thrower reaches 6 m/s at the mark, after this far.
    static constexpr double room_m = 0.6;      // The line is this far beyond the mark.
    static constexpr double last_share = 1.15; // The thrower stops here, well over the line.

    ThrowingLine line;

    // Returns the share of the time to the mark that has passed.
    static double share_at(double time_s) { return std::min(time_s / mark_s, last_share); }
    static double foul_s() { return mark_s * std::sqrt(1 + room_m / length_m); }
    glm::dvec2 place_m(double share) const { return line.at_m(length_m * (share * share - 1) - room_m); }
};

} // namespace updraft::match
