// Finds where a body touches its surroundings.
#pragma once

#include "core/geometry.hpp"
#include "physics/bodies/body_model.hpp"
#include "physics/convert.hpp"

#include <updraft/flight.hpp>

#include <glm/mat3x3.hpp>

#include <array>
#include <span>

namespace updraft {

inline glm::dvec3 angular_velocity(const MassProperties& mass, const glm::dvec3& axis,
                                   const glm::dvec3& momentum) {
    return axis * (glm::dot(momentum, axis) / mass.axial_inertia_kgm2) +
           across(momentum, axis) / mass.transverse_inertia_kgm2;
}

inline glm::dvec3 angular_momentum(const MassProperties& mass, const glm::dvec3& axis,
                                   const glm::dvec3& velocity) {
    return axis * (glm::dot(velocity, axis) * mass.axial_inertia_kgm2) +
           across(velocity, axis) * mass.transverse_inertia_kgm2;
}

double kinetic_energy_j(const MassProperties& mass, const RigidState& state);

RigidState to_local_state(const MassProperties& mass, const BodyState& state, const glm::dvec3& origin_m);

// Slows the body as these leaves or chains do in one step.
void brush_thicket(const BodyModel& model, const Thicket& thicket, double dt_s, RigidState& state);

// Returns the probes with their offsets in the world's frame, as they lie over level ground.
Probes place_probes(const BodyModel& model, const RigidState& state);

inline bool is_moving(const Contact& contact) { return contact.velocity_mps != glm::dvec3(0); }

// Throws InputError if a caller's obstacle is too fast.
inline void check_speed(const Contact& contact) {
    if (is_moving(contact))
        Range{0, 1000, "m/s"}.check(glm::length(contact.velocity_mps), "the speed of an obstacle");
}

// Throws InputError if a caller's material or obstacle is out of range.
const Material& checked_material(const Surroundings& surroundings, const Contact& contact);

struct Touch {
    Contact contact;
    int probe = 0;
    glm::dvec3 arm_m{};  // The arm runs from the centre of mass to the body's skin.
    double gap_m = 0;    // The gap is negative where the body overlaps the surface.
    Material material{}; // The surface's material, as it acts on this body.
};

// What a body touches, or is about to. The size is fixed, so that a step never allocates.
struct Touches {
    std::array<Touch, probe_count> items;
    std::size_t count = 0;
    // Turns the probes' offsets into the world's frame. A disc's do not spin with it: the first is the rim's
    // lowest point over the ground, so it rolls as a circle and not as a polygon. The rest follow in the
    // sense of the spin, so mirrored throws are solved in mirrored order.
    glm::dmat3 frame{};

    std::span<const Touch> all() const { return {items.data(), count}; }
    const Touch* earliest() const;
    bool any_moves() const;
    // Where many touches lie on one face, as under a flat disc, keeps only the deepest and three that are far
    // apart. Those hold the body as well as all would, and the solver's work grows with their number.
    void reduce();
};

struct Collider {
    const BodyModel& model;
    const Surroundings& surroundings;
    glm::dvec3 origin_m;

    // Sweeps each probe, grown by `margin_m`, from one pose to the other.
    void find(const RigidState& from, const RigidState& to, double margin_m, Touches& touches) const;
};

} // namespace updraft
