// The measures of the javelin field, as in World Athletics' technical rules, and of the target range.
#pragma once

#include <updraft/course.hpp>

#include <array>

namespace updraft::fields {

constexpr double runway_length_m = 30;
constexpr double runway_width_m = 4;
constexpr double arc_radius_m = 8;
constexpr double sector_deg = 28.96;
constexpr double sector_length_m = 100; // The sector is marked this far.

// Each target is a set of rings, ahead of the line and to its right. The innermost ring scores `ring_count`.
constexpr std::array<glm::dvec2, 3> targets_m{{{8.5, -3}, {11.5, 3.2}, {14.5, -1}}};
constexpr int ring_count = 5;
constexpr double ring_width_m = 0.35;

inline glm::dvec2 target_place_m(const ThrowingLine& range, std::size_t index) {
    return range.at_m(targets_m.at(index).x, targets_m.at(index).y);
}

} // namespace updraft::fields
