// From the numbers of a release to a body's state.
#include "core/geometry.hpp"
#include "physics/contact/collider.hpp"
#include "physics/ground.hpp"

#include <updraft/flight.hpp>
#include <updraft/parameters.hpp>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace updraft {
namespace {

// A right-handed set of axes that is turned like an aircraft.
struct Frame {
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

void hold_disc(const MassProperties& mass, const Release& release, Frame frame, BodyState& state) {
    const double spin_sign = spins_clockwise(release.style) ? -1 : 1;
    frame.roll_right(spin_sign * release.hyzer_deg);
    frame.pitch_up(release.nose_deg);
    // The stated spin is about the axis, so a wobbling disc has more momentum; past 60 degrees, no more.
    const double axial_share = std::max(cos_deg(release.wobble_deg), 0.5);
    const glm::dvec3 momentum =
        frame.top * (spin_sign * mass.axial_inertia_kgm2 * release.spin_rpm * radps_per_rpm / axial_share);
    frame.roll_right(spin_sign * release.wobble_deg);
    state.attitude = glm::quat_cast(glm::dmat3(frame.right, frame.forward, frame.top));
    state.angular_velocity_radps = angular_velocity(mass, frame.top, momentum);
}

void hold_spear(const Release& release, Frame frame, BodyState& state) {
    const glm::dvec3 pitch_axis = frame.right;
    frame.yaw_right(-release.sideslip_deg);
    frame.pitch_up(release.nose_deg);
    frame.roll_right(release.roll_deg);
    state.attitude = glm::quat_cast(glm::dmat3(-frame.right, frame.top, frame.forward));
    state.angular_velocity_radps = frame.forward * (release.spin_rpm * radps_per_rpm) +
                                   across(pitch_axis, frame.forward) * glm::radians(release.pitch_rate_dps);
}

void raise_clear(const BodyModel& model, const Surroundings& surroundings, BodyState& state) {
    constexpr double margin_m = 0.001;
    double rise_m = 0;
    for (const Probe& probe : place_probes(model, state.attitude, up, 1)) {
        const glm::dvec3 centre_m = state.position_m + probe.offset_m;
        rise_m = std::max(rise_m,
                          ground_height_m(surroundings, centre_m) + probe.radius_m + margin_m - centre_m.z);
    }
    state.position_m.z += rise_m;
}

} // namespace

BodyState release_state(const Throw& setup) {
    check_throw(setup);
    const Release& release = setup.release;
    Frame frame{{1, 0, 0}, {0, 1, 0}, up};
    frame.yaw_right(release.heading_deg);
    frame.pitch_up(release.launch_deg);

    const Surroundings& surroundings = surroundings_of(setup);
    BodyState state{
        .position_m = {setup.from_m, ground_height_m(surroundings, setup.from_m) + release.height_m},
        .velocity_mps = frame.forward * release.speed_mps};
    if (setup.body->disc())
        hold_disc(setup.body->mass(), release, frame, state);
    else
        hold_spear(release, frame, state);
    raise_clear(setup.body->model(), surroundings, state);
    return state;
}

} // namespace updraft
