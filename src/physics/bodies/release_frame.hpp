#pragma once

#include "core/geometry.hpp"

namespace updraft {

// A right-handed set of axes that is turned like an aircraft.
struct ReleaseFrame {
    glm::dvec3 right, forward, top;

    void yaw_right(double angle_deg) { turn(forward, right, angle_deg); }
    void pitch_up(double angle_deg) { turn(forward, top, angle_deg); }
    void roll_right(double angle_deg) { turn(top, right, angle_deg); }

    static void turn(glm::dvec3& from, glm::dvec3& toward, double angle_deg) {
        const glm::dvec3 turned = from * cos_deg(angle_deg) + toward * sin_deg(angle_deg);
        toward = toward * cos_deg(angle_deg) - from * sin_deg(angle_deg);
        from = turned;
    }
};

} // namespace updraft
