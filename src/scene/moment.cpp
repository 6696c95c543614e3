#include "scene/moment.hpp"

#include <glm/gtc/quaternion.hpp>

namespace updraft::scene {

Throw Moment::held_throw() const {
    Throw setup = game.next_throw();
    setup.from_m = player().place_m;
    setup.release.heading_deg = player().heading_deg;
    return setup;
}

BodyState Moment::state_of(const game::Thrown& thrown) const {
    BodyState state = thrown.samples.back().state;
    if (thrown.flight.ended() || thrown.samples.size() < 2) return state;
    const BodyState& before = thrown.samples[thrown.samples.size() - 2].state;
    state.position_m = glm::mix(before.position_m, state.position_m, blend);
    state.attitude = glm::slerp(before.attitude, state.attitude, blend);
    return state;
}

} // namespace updraft::scene
