#include "world/basket.hpp"

#include <glm/common.hpp>

#include <array>
#include <limits>

namespace updraft::basket {

Gap gap_to_metal(const glm::dvec3& point_m) {
    // The metal is this outline, of radius and height, turned about the pole.
    struct Piece {
        glm::dvec2 from_m;
        glm::dvec2 to_m;
        double radius_m;
    };
    constexpr double wire_m = 0.015;
    constexpr double top_m = height_m - wire_m;
    static constexpr std::array<Piece, 5> outline{
        {{{0, -1}, {0, band_m}, pole_radius_m},
         {{0, floor_m}, {floor_radius_m, floor_m}, wire_m},
         {{floor_radius_m, floor_m}, {tray_radius_m - wire_m, rim_m - wire_m}, wire_m},
         {{band_radius_m - wire_m, band_m + wire_m}, {band_radius_m - wire_m, top_m}, wire_m},
         {{0, top_m}, {band_radius_m - wire_m, top_m}, wire_m}}};

    const glm::dvec3 outward = unit_or({point_m.x, point_m.y, 0}, {1, 0, 0});
    const glm::dvec2 section_m(glm::dot(point_m, outward), point_m.z);
    double least_m = std::numeric_limits<double>::infinity();
    glm::dvec2 away_m{};
    for (const Piece& piece : outline) {
        const glm::dvec2 offset_m = section_m - nearest_on_segment(piece.from_m, piece.to_m, section_m);
        if (const double distance_m = glm::length(offset_m) - piece.radius_m; distance_m < least_m) {
            least_m = distance_m;
            away_m = offset_m;
        }
    }
    return {unit_or(outward * away_m.x + up * away_m.y, up), least_m};
}

// A disc shares its momentum with the strands that it meets, which is a drag, and lifts them as it swings
// them aside, which takes the same work at any speed. That work stops a putt, and a hard throw goes on
// through. All the figures here are chosen.
Thicket chains_at(const glm::dvec3& point_m) {
    constexpr Thicket full{.density_kgm3 = 70, .hold_pa = 1000};
    constexpr double disc_reach_m = 0.09;
    if (point_m.z < rim_m - 0.04 || point_m.z > band_m) return {};
    const double depth_m = chain_radius_m(point_m.z) + disc_reach_m - glm::length(glm::dvec2(point_m));
    // A disc at the edge meets only a strand or two.
    const double strands = glm::smoothstep(0.0, 0.16, depth_m);
    // Near their hooks the strands cannot swing far, and so take up little.
    const double slack = glm::smoothstep(0.0, 0.26, band_m - point_m.z);
    return {full.density_kgm3 * strands, full.hold_pa * strands * slack};
}

bool is_in_tray(const glm::dvec3& point_m) {
    return point_m.z > floor_m && point_m.z < band_m && glm::length(glm::dvec2(point_m)) < tray_radius_m;
}

} // namespace updraft::basket
