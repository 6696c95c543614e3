#include "session/activities/highlight.hpp"

#include "core/geometry.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::session {

std::optional<Highlight> Highlight::of(const match::TurnController& turns, const FlightRecord& flight) {
    constexpr double long_putt_m = 8;
    // The logbook's ids are not negative, and -1 stands for no replay.
    constexpr int own_id = -2;
    const match::Turn& turn = turns.turn();
    const bool is_ace = turns.hole() != nullptr && turn.from_m == turns.hole()->tee_m();
    if (turns.person() == nullptr || flight.result.outcome != Outcome::Holed ||
        glm::distance(glm::dvec2(flight.samples.back().state.position_m), turn.target_m) > 1 ||
        turns.ruling().value().is_penalty() ||
        (!is_ace && glm::distance(turn.from_m, turn.target_m) < long_putt_m - 0.01))
        return std::nullopt;

    Highlight highlight;
    const World& world = *turns.match().world();
    highlight.chains_m_ = {turn.target_m, world.height_m(turn.target_m) + basket::chains_middle_m};
    const FlightSample& arrival = *std::ranges::find_if(flight.samples, [&](const FlightSample& sample) {
        return glm::distance(glm::dvec2(sample.state.position_m), turn.target_m) <= 1;
    });
    highlight.replay_ = {.flight = std::make_shared<const FlightRecord>(flight),
                         .id = own_id,
                         .is_shared = true,
                         .time_s = std::max(arrival.time_s - 0.7, 0.0),
                         .speed = 0.3};
    highlight.end_s_ = std::min(arrival.time_s + 0.6, highlight.replay_.duration_s());
    const glm::dvec2 eye_m =
        ThrowingLine{turn.target_m, heading_deg_of(arrival.state.velocity_mps)}.at_m(2.6, 1.2);
    highlight.eye_m_ = {eye_m, std::max(highlight.chains_m_.z + 0.25, world.height_m(eye_m) + 0.6)};
    return highlight;
}

bool Highlight::advance(double frame_s) {
    replay_.advance(frame_s);
    return replay_.time_s < end_s_;
}

// The camera looks between the chains and the disc, so that both stay in view.
void Highlight::show_in(scene::Snapshot& now) const {
    now.show_replay(replay_, game::CameraMode::Side, {});
    const glm::dvec3 sight =
        unit_or(chains_m_ - eye_m_, up) + unit_or(replay_.sample().state.position_m - eye_m_, up);
    now.look_from({eye_m_, heading_deg_of(sight), elevation_deg_of(sight), 50});
}

} // namespace updraft::session
