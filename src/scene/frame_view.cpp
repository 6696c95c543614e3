#include "scene/frame_view.hpp"

#include "core/geometry.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <optional>

namespace updraft::scene {

game::Player FrameView::player() const {
    if (!replay()) return game.player(blend);
    const Throw& setup = replay()->flight->setup;
    return {.place_m = setup.from_m,
            .floating_m = game::floating_for_m(setup.release.height_m),
            .heading_deg = setup.release.heading_deg,
            .pitch_deg = 3};
}

game::CameraMode FrameView::camera() const {
    if (framing.fixed) return game::CameraMode::Side;
    if (!turns || replay() || game.camera() != game::CameraMode::Thrower) return game.camera();
    // In a match it matters where a long throw ends, and the thrower's eye cannot see that.
    const bool is_long = game.phase() == game::Phase::Flight &&
                         glm::distance(turns->turn().from_m, turns->turn().target_m) > 25;
    return is_long || turns->is_computers_turn() ? game::CameraMode::Chase : game.camera();
}

std::optional<FrameView::Watched> FrameView::watched() const {
    if (const lab::Replay* shown = replay()) {
        const FlightResult& result = shown->flight->result;
        Watched replayed{shown->flight->setup, shown->sample().state, result,
                         !result.carry || shown->time_s < result.carry->time_s};
        replayed.setup.surroundings = game.sandbox().world();
        return replayed;
    }
    if (game.phase() != game::Phase::Flight) return std::nullopt;
    const game::Thrown& thrown = game.sandbox().throws().back();
    return Watched{thrown.flight.setup(), state_of(thrown), thrown.flight.result(), thrown.impacts.empty()};
}

Throw FrameView::held_throw() const {
    Throw setup = game.next_throw();
    setup.from_m = player().place_m;
    setup.release.heading_deg = player().heading_deg;
    return setup;
}

BodyState FrameView::state_of(const game::Thrown& thrown) const {
    BodyState state = thrown.samples.back().state;
    if (thrown.flight.ended() || thrown.samples.size() < 2) return state;
    const BodyState& before = thrown.samples[thrown.samples.size() - 2].state;
    state.position_m = glm::mix(before.position_m, state.position_m, blend);
    state.attitude = glm::slerp(before.attitude, state.attitude, blend);
    return state;
}

} // namespace updraft::scene
