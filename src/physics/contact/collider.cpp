#include "physics/contact/collider.hpp"

#include <algorithm>

namespace updraft {

double kinetic_energy_j(const MassProperties& mass, const RigidState& state) {
    const glm::dvec3 velocity_mps = to_glm(state.velocity_mps);
    const glm::dvec3 momentum = to_glm(state.momentum_kgm2ps);
    const glm::dvec3 turning_radps = angular_velocity(mass, to_glm(state.attitude) * up, momentum);
    return (mass.mass_kg * glm::dot(velocity_mps, velocity_mps) + glm::dot(momentum, turning_radps)) / 2;
}

RigidState to_local_state(const MassProperties& mass, const BodyState& state, const glm::dvec3& origin_m) {
    return {to_kernel(state.position_m - origin_m), to_kernel(state.velocity_mps), to_kernel(state.attitude),
            to_kernel(angular_momentum(mass, state.axis(), state.angular_velocity_radps))};
}

void brush_thicket(const BodyModel& model, double thicket_kgm3, double dt_s, RigidState& state) {
    if (thicket_kgm3 <= 0) return;
    const glm::dvec3 velocity_mps = to_glm(state.velocity_mps);
    // The drag is flow * v, with flow = density * area * speed / 2, in one implicit Euler step.
    const double flow_kgps = thicket_kgm3 * model.brush_area_m2 * glm::length(velocity_mps) / 2;
    state.velocity_mps = to_kernel(velocity_mps / (1 + flow_kgps * dt_s / model.mass.mass_kg));
}

Probes place_probes(const BodyModel& model, const glm::dquat& attitude, const glm::dvec3& ground_normal,
                    double spin_sign) {
    const glm::dvec3 axis = attitude * up;
    const glm::dvec3 lowest = unit_or(across(-ground_normal, axis), attitude * glm::dvec3(0, 1, 0));
    const glm::dmat3 frame(lowest, glm::cross(axis, lowest) * spin_sign, axis);
    Probes placed = model.probes;
    for (Probe& probe : placed) probe.offset_m = frame * probe.offset_m;
    return placed;
}

const Touch* Touches::earliest() const {
    if (count == 0) return nullptr;
    return &*std::min_element(items.begin(), items.begin() + count, [](const Touch& a, const Touch& b) {
        return a.contact.fraction < b.contact.fraction;
    });
}

void Collider::find(const RigidState& from, const RigidState& to, double margin_m, Touches& touches) const {
    touches.count = 0;
    const glm::dvec3 start_m = origin_m + to_glm(from.position_m);
    const glm::dvec3 end_m = origin_m + to_glm(to.position_m);
    const double reach_m = model.reach_m + margin_m;
    if (surroundings.is_clear((start_m + end_m) / 2.0, reach_m + glm::distance(start_m, end_m) / 2)) return;

    glm::dvec3 ground_normal = up;
    if (model.traits.rolls_on_rim)
        if (const auto near = surroundings.sweep(start_m, end_m, reach_m)) ground_normal = near->normal;
    const glm::dquat attitude = to_glm(from.attitude);
    const double spin_sign = glm::dot(to_glm(from.momentum_kgm2ps), attitude * up) < 0 ? -1 : 1;
    touches.probes = place_probes(model, attitude, ground_normal, spin_sign);
    const Probes moved = place_probes(model, to_glm(to.attitude), ground_normal, spin_sign);

    for (int i = 0; i < probe_count; ++i) {
        const Probe& probe = touches.probes[i];
        const glm::dvec3 centre_m = start_m + probe.offset_m;
        const auto contact =
            surroundings.sweep(centre_m, end_m + moved[i].offset_m, probe.radius_m + margin_m);
        if (!contact) continue;
        touches.items[touches.count++] = {.contact = *contact,
                                          .probe = i,
                                          .arm_m = probe.offset_m - contact->normal * probe.radius_m,
                                          .gap_m = glm::dot(centre_m - contact->point_m, contact->normal) -
                                                   probe.radius_m};
    }
}

} // namespace updraft
