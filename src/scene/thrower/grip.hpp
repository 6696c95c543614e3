// How the right hand takes hold of a body.
#pragma once

#include "scene/bodies/appearance.hpp"
#include "scene/thrower/skeleton.hpp"

#include <array>

namespace updraft::scene {

// In the hand's space.
struct Fingers {
    std::array<glm::dvec3, bones::digit_count> tips_m;
    glm::dvec3 thumb_bend; // The way that its joints stand out.
    glm::dvec3 finger_bend;
};

Fingers loose_fingers();
Fingers spread_fingers();
Fingers blended(const Fingers& from, const Fingers& to, double share);

// In the figure's space.
struct Held {
    Grip grip;
    glm::dvec3 centre_m;
    glm::dvec3 axis;
};

struct Grasp {
    bones::Posed hand;
    Fingers fingers;
};

// The hand goes round the body's axis to where it is most in line with the forearm.
Grasp grasp(const Held& held, const glm::dvec3& forearm);
// The turn that takes one direction onto another, and a second as near as it can to its own target.
glm::dquat turn_onto(const glm::dvec3& first, const glm::dvec3& second, const glm::dvec3& first_target,
                     const glm::dvec3& second_target);

} // namespace updraft::scene
