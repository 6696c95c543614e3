#include "physics/cloth/striker.hpp"

#include "core/geometry.hpp"
#include "physics/bodies/body_model.hpp"
#include "physics/ground.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::cloth {
namespace {

// Bounces the striker off the pole, and returns true, if the two touch and are closing.
bool bounce_off(const Pole& pole, double restitution, Striker& striker) {
    // Projecting back and forth between the two axes finds their nearest points.
    glm::vec3 arm_m{};
    glm::vec3 on_pole_m{};
    for (int round = 0; round < 4; ++round) {
        on_pole_m = {pole.place_m, std::clamp<double>(striker.position_m.z + arm_m.z, 0, pole.top_m)};
        arm_m = striker.arm_toward_m(on_pole_m);
    }
    const glm::vec3 away_m = striker.position_m + arm_m - on_pole_m;
    const glm::vec3 normal = unit_or(away_m, up);
    const float closing_mps = -glm::dot(striker.velocity_at_mps(arm_m), normal);
    if (glm::length(away_m) > striker.radius_m + pole.radius_m || closing_mps <= 0) return false;
    const glm::vec3 lever_m = glm::cross(arm_m, normal);
    const float give = striker.inverse_mass + glm::dot(lever_m, lever_m) * striker.inverse_inertia;
    striker.take(normal * static_cast<float>((1 + restitution) * closing_mps / give), arm_m);
    return true;
}

} // namespace

Striker::Striker(const Flight& flight, const glm::dvec3& foot_m) {
    const Body& body = *flight.setup().body;
    const BodyState state = flight.state();
    const Capsule& capsule = traits_of(body).capsule;
    position_m = state.position_m - foot_m;
    velocity_mps = state.velocity_mps;
    axis = state.axis();
    ahead_m = static_cast<float>(capsule.ahead_m);
    behind_m = static_cast<float>(capsule.behind_m);
    radius_m = static_cast<float>(capsule.radius_m);
    inverse_mass = static_cast<float>(1 / body.mass().mass_kg);
    has_tip = traits_of(body).has_tip;
    // Cloth does not turn a sphere.
    if (capsule.ahead_m == 0) return;
    turning_radps = across(state.angular_velocity_radps, state.axis());
    inverse_inertia = static_cast<float>(1 / body.mass().transverse_inertia_kgm2);
}

glm::vec3 Striker::arm_toward_m(const glm::vec3& point_m) const {
    return axis * std::clamp(glm::dot(point_m - position_m, axis), -behind_m, ahead_m);
}

glm::vec3 Striker::velocity_at_mps(const glm::vec3& arm_m) const {
    return velocity_mps + glm::cross(turning_radps, arm_m);
}

float Striker::travel_m(float dt_s) const {
    return (glm::length(velocity_mps) + glm::length(turning_radps) * std::max(ahead_m, behind_m)) * dt_s;
}

void Striker::take(const glm::vec3& push_ns, const glm::vec3& arm_m) {
    velocity_mps += push_ns * inverse_mass;
    turning_radps += glm::cross(arm_m, push_ns) * inverse_inertia;
    impulse_ns += push_ns;
    angular_impulse_nms += glm::cross(arm_m, push_ns);
}

void Striker::move(float dt_s) {
    position_m += velocity_mps * dt_s;
    axis = glm::normalize(axis + glm::cross(turning_radps, axis) * dt_s);
}

void strike_poles(std::span<const Pole> poles, const glm::dvec3& foot_m, Flight& flight, double dt_s) {
    constexpr float longest_move_m = 0.01F;
    constexpr float most_moves = 200;
    const double restitution = flight.setup().body->model().meeting(material_of(Surface::Metal)).restitution;
    for (const Pole& pole : poles) {
        Striker striker(flight, foot_m);
        const float moves =
            std::min(std::floor(striker.travel_m(static_cast<float>(dt_s)) / longest_move_m) + 1, most_moves);
        bool has_hit = false;
        for (int move = 0; move < static_cast<int>(moves) && !has_hit; ++move) {
            striker.move(static_cast<float>(dt_s) / moves);
            has_hit = bounce_off(pole, restitution, striker);
        }
        // A World already holds the poles of its own cloths, and must not have the bounce applied twice.
        const glm::dvec3 top_m = foot_m + glm::dvec3(pole.place_m, pole.top_m);
        if (has_hit && !surroundings_of(flight.setup()).sweep(top_m, top_m, 0))
            flight.push(striker.impulse_ns, striker.angular_impulse_nms);
    }
}

} // namespace updraft::cloth
