#include "physics/cloth/obstacles.hpp"

#include "physics/contact/collider.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace updraft::cloth {
namespace {

// This margin allows for a vertex that gains speed between sweeps, and for an obstacle that comes toward it.
constexpr double lookout_m = 0.06;
// A first, rough test takes this many vertices at a time.
constexpr int run_length = 8;

bool is_on_a_pole(std::span<const Pole> poles, const glm::dvec3& point_m) {
    return std::ranges::any_of(poles, [&](const Pole& pole) {
        return glm::distance(glm::dvec2(point_m), pole.place_m) < pole.radius_m + 0.001;
    });
}

bool is_run_clear(const Sheet& sheet, const Surroundings& surroundings, int first, int end, double ahead_s) {
    const glm::vec3 middle_m = sheet.position_m((first + end) / 2);
    double reach_m = 0;
    for (int vertex = first; vertex < end; ++vertex)
        reach_m = std::max(reach_m, glm::distance(sheet.position_m(vertex), middle_m) +
                                        glm::length(sheet.velocity_mps(vertex)) * ahead_s);
    return surroundings.is_clear(sheet.def.foot_m + glm::dvec3(middle_m), reach_m + lookout_m);
}

std::optional<Contact> sweep_vertex(const Sheet& sheet, const Surroundings& surroundings, int vertex,
                                    double ahead_s) {
    if (sheet.mesh.vertices[vertex].pinned) return std::nullopt;
    const glm::dvec3 from_m = sheet.def.foot_m + glm::dvec3(sheet.position_m(vertex));
    // A sweep's cost grows with its length, and a storm can make that anything.
    constexpr double longest_m = 2;
    glm::dvec3 move_m = glm::dvec3(sheet.velocity_mps(vertex)) * ahead_s;
    move_m *= longest_m / std::max(glm::length(move_m), longest_m);
    return surroundings.sweep(from_m, from_m + move_m, lookout_m);
}

} // namespace

bool Obstacles::update(const Sheet& sheet, std::span<const Pole> poles, const Surroundings& surroundings,
                       double dt_s, double interval_s) {
    next_in_s_ = std::min(next_in_s_, interval_s) - dt_s;
    if (next_in_s_ > -1e-9) return false;
    const double ahead_s = std::max(interval_s, dt_s);
    next_in_s_ = interval_s - dt_s;

    const std::uint32_t count_before = std::exchange(count_, 0);
    bool has_changed = false;
    for (int first = 0; first < sheet.size() && !surroundings.is_level(); first += run_length) {
        const int end = std::min(first + run_length, sheet.size());
        if (is_run_clear(sheet, surroundings, first, end, ahead_s)) continue;
        for (int vertex = first; vertex < end; ++vertex) {
            const std::optional<Contact> contact = sweep_vertex(sheet, surroundings, vertex, ahead_s);
            if (!contact || (contact->surface == Surface::Metal &&
                             is_on_a_pole(poles, contact->point_m - sheet.def.foot_m)))
                continue;
            check_speed(*contact);
            const Plane plane{vertex, contact->point_m - sheet.def.foot_m, contact->normal,
                              contact->velocity_mps};
            const bool moves = plane.velocity_mps != glm::vec3(0);
            if (moves) next_in_s_ = 0;
            has_changed = std::exchange(planes_[count_++], plane) != plane || moves || has_changed;
        }
    }
    return has_changed || count_ != count_before;
}

void Obstacles::solve(Sheet& sheet, float dt_s) {
    for (Plane& plane : std::span(planes_).first(count_)) {
        const float gap_m =
            glm::dot(sheet.position_m(plane.vertex) - plane.point_m, plane.normal) - clearance_m;
        const glm::vec3 relative_mps = sheet.velocity_mps(plane.vertex) - plane.velocity_mps;
        sheet.add_velocity(plane.vertex,
                           contact_change_mps(relative_mps, relative_mps, plane.normal, gap_m, dt_s));
        plane.point_m += plane.velocity_mps * dt_s;
    }
}

void Obstacles::archive(Archive& archive) {
    archive(next_in_s_);
    archive.below(count_, planes_.size() + 1);
    for (Plane& plane : std::span(planes_).first(count_)) {
        archive.below(plane.vertex, planes_.size());
        archive(plane.point_m, plane.normal, plane.velocity_mps);
    }
}

} // namespace updraft::cloth
