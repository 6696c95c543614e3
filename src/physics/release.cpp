// Turns the numbers of a release into a body's state.
#include "core/geometry.hpp"
#include "physics/contact/collider.hpp"
#include "physics/ground.hpp"

#include <updraft/flight.hpp>
#include <updraft/parameters.hpp>

#include <algorithm>

namespace updraft {
namespace {

void raise_clear(const BodyModel& model, const Surroundings& surroundings, BodyState& state) {
    constexpr double margin_m = 0.001;
    if (surroundings.is_clear(state.position_m, model.reach_m + margin_m)) return;
    double rise_m = 0;
    for (const Probe& probe : place_probes(model, {.attitude = to_kernel(state.attitude)})) {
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
    ReleaseFrame frame{{1, 0, 0}, {0, 1, 0}, up};
    frame.yaw_right(release.heading_deg);
    frame.pitch_up(release.launch_deg);

    const Surroundings& surroundings = surroundings_of(setup);
    BodyState state{
        .position_m = {setup.from_m, ground_height_m(surroundings, setup.from_m) + release.height_m},
        .velocity_mps = frame.forward * release.speed_mps};
    setup.body->model().hold(release, frame, state);
    raise_clear(setup.body->model(), surroundings, state);
    return state;
}

} // namespace updraft
