// How a right-handed thrower stands, in the figure's space. A throw leaves from above its origin.
#pragma once

#include <glm/vec3.hpp>

#include <initializer_list>

namespace updraft::scene {

// The default pose stands at ease.
struct Pose {
    glm::dvec3 pelvis_m{0, 0, 1.015};
    glm::dvec3 facing_deg{}; // How far the hips, the chest and the head are turned to the right.
    glm::dvec3 lean{};       // The spine's slope from upright, in x and y.
    glm::dvec3 right_foot_m{0.12, 0, 0};
    glm::dvec3 left_foot_m{-0.12, 0, 0};
    glm::dvec3 toes_deg{8, -8, 0};   // The headings of the right foot (x) and of the left (y).
    glm::dvec3 body_m{};             // The thrown body's offset from its place at the release.
    glm::dvec3 tilt_deg{};           // The body's tilt from its attitude at the release, about x, y and z.
    glm::dvec3 elbow{0.4, -1, -0.3}; // The way that the throwing arm bends.
    glm::dvec3 hand_m{0.07, 0.07, -0.56}; // Each hand is relative to its shoulder, and turns with the chest.
    glm::dvec3 free_hand_m{-0.07, 0.07, -0.56};
    // Each part runs from 0 to 1. With x the hand follows the body in place of `hand_m`, with y its fingers
    // close on the body, and with z they spread.
    glm::dvec3 grip{};

    // Adds `weight` times each of the other's values.
    Pose& add(const Pose& other, double weight) {
        for (glm::dvec3 Pose::*value : {&Pose::pelvis_m, &Pose::facing_deg, &Pose::lean, &Pose::right_foot_m,
                                        &Pose::left_foot_m, &Pose::toes_deg, &Pose::body_m, &Pose::tilt_deg,
                                        &Pose::elbow, &Pose::hand_m, &Pose::free_hand_m, &Pose::grip})
            this->*value += other.*value * weight;
        return *this;
    }
    Pose& add_difference(const Pose& to, const Pose& from, double weight) {
        return add(to, weight).add(from, -weight);
    }
};

inline Pose blended(const Pose& from, const Pose& to, double share) {
    return Pose(from).add_difference(to, from, share);
}

} // namespace updraft::scene
