#include "physics/contact/collider.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace updraft {

double kinetic_energy_j(const MassProperties& mass, const RigidState& state) {
    const glm::dvec3 velocity_mps = to_glm(state.velocity_mps);
    const glm::dvec3 momentum = to_glm(state.momentum_kgm2ps);
    const glm::dvec3 turning_radps = angular_velocity(mass, axis_of(state), momentum);
    return (mass.mass_kg * glm::dot(velocity_mps, velocity_mps) + glm::dot(momentum, turning_radps)) / 2;
}

RigidState to_local_state(const MassProperties& mass, const BodyState& state, const glm::dvec3& origin_m) {
    return {to_kernel(state.position_m - origin_m), to_kernel(state.velocity_mps), to_kernel(state.attitude),
            to_kernel(angular_momentum(mass, state.axis(), state.angular_velocity_radps))};
}

void brush_thicket(const BodyModel& model, const Thicket& thicket, double dt_s, RigidState& state) {
    if (thicket.density_kgm3 <= 0 && thicket.hold_pa <= 0) return;
    glm::dvec3 velocity_mps = to_glm(state.velocity_mps);
    // The drag is flow * v, with flow = density * area * speed / 2, in one implicit Euler step.
    const double flow_kgps =
        std::max(thicket.density_kgm3, 0.0) * model.brush_area_m2 * glm::length(velocity_mps) / 2;
    velocity_mps /= 1 + flow_kgps * dt_s / model.mass.mass_kg;
    if (thicket.hold_pa > 0) {
        const glm::dvec3 level_mps = across(velocity_mps, up);
        const double lost_mps = thicket.hold_pa * model.brush_area_m2 * dt_s / model.mass.mass_kg;
        velocity_mps -= level_mps * (lost_mps / std::max(glm::length(level_mps), lost_mps));
    }
    state.velocity_mps = to_kernel(velocity_mps);
}

namespace {

glm::dmat3 probe_frame(const RigidState& state, const glm::dvec3& ground_normal, double spin_sign) {
    const glm::dvec3 axis = axis_of(state);
    glm::dvec3 lowest = unit_or(across(-ground_normal, axis), glm::dvec3(0));
    if (lowest == glm::dvec3(0)) lowest = to_glm(state.attitude) * glm::dvec3(0, 1, 0);
    return {lowest, glm::cross(axis, lowest) * spin_sign, axis};
}

// How far a body's probes are in front of a plane, worked out in the body's frame.
struct Clearance {
    Clearance(const SurfacePlane& plane, const glm::dvec3& position_m, const glm::dmat3& frame)
        : centre_m(glm::dot(position_m - plane.point_m, plane.normal)), normal(plane.normal * frame) {}

    double of_m(const Probe& probe) const {
        return centre_m + glm::dot(probe.offset_m, normal) - probe.radius_m;
    }

    double centre_m;
    glm::dvec3 normal;
};

} // namespace

const Material& checked_material(const Surroundings& surroundings, const Contact& contact) {
    const Material& material = surroundings.material_at(contact);
    if (&material != &material_of(contact.surface)) material.check();
    check_speed(contact);
    return material;
}

Probes place_probes(const BodyModel& model, const RigidState& state) {
    const glm::dmat3 frame = probe_frame(state, up, 1);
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

bool Touches::any_moves() const { return std::ranges::any_of(all(), is_moving, &Touch::contact); }

void Touches::reduce() {
    constexpr std::size_t kept = 4;
    constexpr double same_face_cosine = 0.985;
    const auto is_on_first_face = [&](const Touch& touch) {
        return glm::dot(touch.contact.normal, items[0].contact.normal) > same_face_cosine &&
               touch.contact.surface == items[0].contact.surface &&
               touch.contact.velocity_mps == items[0].contact.velocity_mps;
    };
    if (count <= kept || !std::ranges::all_of(all(), is_on_first_face)) return;
    const std::span touches(items.data(), count);
    std::swap(touches[0], *std::ranges::min_element(touches, {}, &Touch::gap_m));
    // Each touch's squared distance from the nearest of those that are kept so far.
    std::array<double, probe_count> apart_m2;
    apart_m2.fill(std::numeric_limits<double>::infinity());
    for (count = 1; count < kept; ++count) {
        std::size_t furthest = count;
        for (std::size_t index = count; index < touches.size(); ++index) {
            const glm::dvec3 apart_m = touches[index].arm_m - touches[count - 1].arm_m;
            apart_m2[index] = std::min(apart_m2[index], glm::dot(apart_m, apart_m));
            if (apart_m2[index] > apart_m2[furthest]) furthest = index;
        }
        std::swap(touches[count], touches[furthest]);
        std::swap(apart_m2[count], apart_m2[furthest]);
    }
}

void Collider::find(const RigidState& from, const RigidState& to, double margin_m, Touches& touches) const {
    touches.count = 0;
    const glm::dvec3 start_m = origin_m + to_glm(from.position_m);
    const glm::dvec3 end_m = origin_m + to_glm(to.position_m);
    const double reach_m = model.reach_m + margin_m;
    const glm::dvec3 middle_m = (start_m + end_m) / 2.0;
    const double bounds_m = reach_m + glm::distance(start_m, end_m) / 2;
    const std::optional<SurfacePlane> ground = surroundings.bounding_plane(middle_m, bounds_m);
    if (ground ? glm::dot(middle_m - ground->point_m, ground->normal) > bounds_m
               : surroundings.is_clear(middle_m, bounds_m))
        return;

    glm::dvec3 ground_normal = up;
    if (model.traits.rolls_on_rim)
        ground_normal =
            ground ? ground->normal : surroundings.sweep(start_m, end_m, reach_m).value_or(Contact()).normal;
    const double spin_sign = glm::dot(to_glm(from.momentum_kgm2ps), axis_of(from)) < 0 ? -1 : 1;
    touches.frame = probe_frame(from, ground_normal, spin_sign);
    const glm::dmat3 moved = probe_frame(to, ground_normal, spin_sign);
    // If the surroundings give no plane, a plane above the whole move makes every probe be swept.
    const SurfacePlane plane = ground.value_or(SurfacePlane{middle_m + up * bounds_m, up});
    const Clearance before(plane, start_m, touches.frame);
    const Clearance after(plane, end_m, moved);

    for (int i = 0; i < model.probes_used; ++i) {
        const Probe& probe = model.probes[i];
        if (std::min(before.of_m(probe), after.of_m(probe)) > margin_m) continue;
        const glm::dvec3 offset_m = touches.frame * probe.offset_m;
        const glm::dvec3 centre_m = start_m + offset_m;
        const auto contact =
            surroundings.sweep(centre_m, end_m + moved * probe.offset_m, probe.radius_m + margin_m);
        if (!contact) continue;
        touches.items[touches.count++] = {
            .contact = *contact,
            .probe = i,
            .arm_m = offset_m - contact->normal * probe.radius_m,
            .gap_m = glm::dot(centre_m - contact->point_m, contact->normal) - probe.radius_m,
            .material = model.meeting(checked_material(surroundings, *contact))};
    }
}

} // namespace updraft
