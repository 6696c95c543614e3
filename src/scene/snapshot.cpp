#include "scene/snapshot.hpp"

#include <glm/gtc/quaternion.hpp>

namespace updraft::scene {

Snapshot::Snapshot(const game::Stance& stance, double tick_blend)
    : sandbox(&stance.sandbox()), blend(tick_blend), player(stance.player(blend)),
      teleports(stance.teleports()), phase(stance.phase()), camera(stance.camera()), glance(stance.glance()),
      held(stance.next_throw()), putt_basket_m(stance.putt_basket_m()) {
    held.from_m = player.place_m;
    held.release.heading_deg = player.heading_deg;
    if (phase != game::Phase::Flight) return;
    const game::Thrown& thrown = sandbox->throws().back();
    watched = {thrown.flight.setup(), state_of(thrown), thrown.flight.result(), thrown.impacts.empty()};
}

void Snapshot::show_replay(const lab::Replay& shown, game::CameraMode mode, const game::Look& turned) {
    const auto& [setup, origin_m, samples, result, pushes] = *shown.flight;
    replay = shown;
    camera = mode;
    glance = turned;
    phase = game::Phase::Flight;
    player = {setup.from_m, game::floating_for_m(setup.release.height_m), setup.release.heading_deg, 3};
    watched = {setup, shown.sample().state, result, !result.carry || shown.time_s < result.carry->time_s};
    watched->setup.surroundings = sandbox->world();
    preview = nullptr;
    cloud = nullptr;
    takes_swing = false;
    putt_basket_m.reset();
    cloth_grip.reset();
    flyover.reset();
    viewpoint.reset();
    if (turn)
        turn = Turn{.player = turn->player,
                    .from_m = turn->from_m,
                    .target_m = turn->target_m,
                    .hole = turn->hole,
                    .foul_line = turn->foul_line,
                    .challenge = turn->challenge};
}

BodyState Snapshot::state_of(const game::Thrown& thrown) const {
    BodyState state = thrown.samples.back().state;
    if (thrown.flight.ended() || thrown.samples.size() < 2) return state;
    const BodyState& before = thrown.samples[thrown.samples.size() - 2].state;
    state.position_m = glm::mix(before.position_m, state.position_m, blend);
    state.attitude = glm::slerp(before.attitude, state.attitude, blend);
    return state;
}

} // namespace updraft::scene
