#include "physics/cloth/tear.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <array>

namespace updraft::cloth {
namespace {

// The two cuts of a tear, placed in the cloth's shape at rest.
struct Cuts {
    glm::dvec3 corner_m;
    std::array<glm::dvec3, 2> directions;
    double length_m;
    double spacing_m;

    bool cross(const glm::dvec3& from_m, const glm::dvec3& to_m) const {
        for (int leg = 0; leg < 2; ++leg) {
            const glm::dvec3& along = directions.at(leg);
            const double from_side_m = glm::dot(from_m - corner_m, directions.at(1 - leg));
            const double to_side_m = glm::dot(to_m - corner_m, directions.at(1 - leg));
            if ((from_side_m < 0) == (to_side_m < 0)) continue;
            const glm::dvec3 crossing_m =
                glm::mix(from_m, to_m, from_side_m / (from_side_m - to_side_m)) - corner_m;
            const double along_m = glm::dot(crossing_m, along);
            // The last test spares the far wall of a tube.
            if (along_m > -0.01 * spacing_m && along_m < length_m &&
                glm::length(across(crossing_m, along)) < spacing_m)
                return true;
        }
        return false;
    }
};

// One cut runs down from the cell's middle and one across, toward the middle of the cloth.
Cuts cuts_from(const Sheet& sheet, const Cell& cell, double speed_mps) {
    const Mesh& mesh = sheet.mesh;
    std::array<glm::dvec3, 4> corners_m{};
    for (std::size_t i = 0; i < 4; ++i) corners_m.at(i) = mesh.vertices[cell.corners.at(i)].rest_m;
    const glm::dvec3 middle_m = (corners_m[0] + corners_m[1] + corners_m[2] + corners_m[3]) / 4.0;
    const glm::dvec3 normal =
        glm::normalize(glm::cross(corners_m[2] - corners_m[0], corners_m[3] - corners_m[1]));
    const glm::dvec3 down = unit_or(across(-up, normal), glm::normalize(corners_m[1] - corners_m[0]));
    const glm::dvec3 aside = glm::cross(normal, down);
    const glm::dvec3 inward_m = mesh.vertices[mesh.index(mesh.columns / 2, mesh.rows / 2)].rest_m - middle_m;

    // A tear runs for about this long before the load is off it. The figure is chosen.
    constexpr double running_s = 0.012;
    const double longest_m = 0.3 * std::min(sheet.def.length_m, sheet.def.height_m);
    return {middle_m,
            {down, glm::dot(aside, inward_m) < 0 ? -aside : aside},
            std::max(std::min(running_s * speed_mps, longest_m), 1.6 * mesh.spacing_m),
            mesh.spacing_m};
}

} // namespace

double thread_load_n(const Sheet& sheet, int cell, const glm::vec3& direction) {
    const std::array<int, 4>& corners = sheet.mesh.cells[cell].corners;
    const auto is_corner = [&](int vertex) { return std::ranges::find(corners, vertex) != corners.end(); };
    double load_n = 0;
    for (const Spring& spring : sheet.mesh.springs) {
        if (spring.kind != SpringKind::Stretch || is_corner(spring.a) == is_corner(spring.b)) continue;
        const glm::vec3 inward_m =
            (sheet.position_m(spring.a) - sheet.position_m(spring.b)) * (is_corner(spring.a) ? 1.0F : -1.0F);
        const double length_m = std::max<double>(glm::length(inward_m), spring.rest_m);
        load_n += stiffness_npm(spring, sheet.def.fabric) * (1 - spring.rest_m / length_m) *
                  glm::dot(inward_m, direction);
    }
    return load_n;
}

double tear(Sheet& sheet, int cell, double speed_mps) {
    Mesh& mesh = sheet.mesh;
    const Cuts cuts = cuts_from(sheet, mesh.cells[cell], speed_mps);
    const auto is_cut = [&](int a, int b) {
        return cuts.cross(mesh.vertices[a].rest_m, mesh.vertices[b].rest_m);
    };
    for (Spring& spring : mesh.springs) spring.is_torn = spring.is_torn || is_cut(spring.a, spring.b);
    for (Cell& other : mesh.cells)
        for (std::size_t i = 0; i < 4; ++i)
            other.is_torn = other.is_torn || is_cut(other.corners.at(i), other.corners.at((i + 1) % 4));
    mesh.cells[cell].is_torn = true;
    sheet.list_triangles();
    return 2 * cuts.length_m;
}

} // namespace updraft::cloth
