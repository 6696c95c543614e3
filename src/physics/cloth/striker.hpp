// A body as a cloth and its poles meet it: a capsule, relative to the cloth's foot.
#pragma once

#include <updraft/cloth.hpp>

#include <span>

namespace updraft::cloth {

struct Striker {
    Striker() = default;
    Striker(const Flight& flight, const glm::dvec3& foot_m);

    // Returns the vector from the centre of mass to the point of the capsule's axis nearest to `point_m`.
    glm::vec3 arm_toward_m(const glm::vec3& point_m) const;
    glm::vec3 velocity_at_mps(const glm::vec3& arm_m) const;
    // Returns a bound on how far any part of the capsule goes in this time.
    float travel_m(float dt_s) const;
    void take(const glm::vec3& push_ns, const glm::vec3& arm_m);
    void move(float dt_s);

    glm::vec3 position_m{};
    glm::vec3 velocity_mps{};
    glm::vec3 axis{};
    glm::vec3 turning_radps{}; // The turning is perpendicular to the axis.
    float ahead_m = 0;         // The distances along the axis to the capsule's two ends.
    float behind_m = 0;
    float radius_m = 0;
    float inverse_mass = 0;
    float inverse_inertia = 0;
    bool has_tip = false;
    // The sums of all the impulses that the striker has taken.
    glm::dvec3 impulse_ns{};
    glm::dvec3 angular_impulse_nms{};
};

// Bounces the flight off the first pole that it would hit in this step, unless its own surroundings will.
void strike_poles(std::span<const Pole> poles, const glm::dvec3& foot_m, Flight& flight, double dt_s);

} // namespace updraft::cloth
