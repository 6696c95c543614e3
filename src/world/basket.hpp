// A disc golf basket, within the PDGA's standard for championship targets. Points are in metres from its
// foot.
#pragma once

#include "core/geometry.hpp"

#include <updraft/surroundings.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::basket {

constexpr double height_m = 1.45;
constexpr double pole_radius_m = 0.024;
constexpr double tray_radius_m = 0.33;
constexpr double floor_radius_m = 0.29;
constexpr double floor_m = 0.64;
constexpr double rim_m = 0.82;
constexpr double band_radius_m = 0.285;
constexpr double band_m = 1.33; // The height of the top band's lower edge, from which the chains hang.
constexpr double chains_middle_m = (rim_m + band_m) / 2;

// The outer chains hang straight at first, and sweep in to the pole inside the tray.
inline double chain_radius_m(double at_height_m) {
    const double drop = std::clamp((band_m - at_height_m) / (band_m - floor_m - 0.06), 0.0, 1.0);
    return pole_radius_m + 0.24 * std::sqrt(1 - drop * drop);
}

// The direction and the distance from the nearest point of the metal's surface.
struct Gap {
    glm::dvec3 normal;
    double distance_m;
};

Gap gap_to_metal(const glm::dvec3& point_m);
// Returns how the chains resist a disc with its middle here.
Thicket chains_at(const glm::dvec3& point_m);
bool is_in_tray(const glm::dvec3& point_m);

} // namespace updraft::basket
