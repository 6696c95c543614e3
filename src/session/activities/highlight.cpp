#include "session/activities/highlight.hpp"

#include "core/geometry.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::session {

std::optional<Highlight> Highlight::of(const match::TurnController& turns, const FlightRecord& flight) {
    constexpr double long_putt_m = 8;
    const match::Turn& turn = turns.turn();
    const bool is_ace = turns.hole() != nullptr && turn.from_m == turns.hole()->tee_m();
    if (turns.person() == nullptr || !turn.is_holed_by(flight) || turns.ruling().value().is_penalty() ||
        (!is_ace && glm::distance(turn.from_m, turn.target_m) < long_putt_m - 0.01))
        return std::nullopt;

    Highlight highlight(flight);
    highlight.watch_from_basket(*turns.match().world());
    return highlight;
}

Highlight Highlight::of_best(const World& world, const FlightRecord& flight) {
    Highlight highlight(flight);
    if (flight.result.outcome == Outcome::Holed && flight.result.end.distance_m() < longest_putt_m)
        highlight.watch_from_basket(world);
    return highlight;
}

// The logbook's ids are not negative, and -1 stands for no replay.
Highlight::Highlight(const FlightRecord& flight)
    : replay_{.flight = std::make_shared<const FlightRecord>(flight), .id = -2, .is_shared = true},
      end_s_(replay_.duration_s()) {}

void Highlight::watch_from_basket(const World& world) {
    const std::vector<FlightSample>& samples = replay_.flight->samples;
    const glm::dvec2 basket_m = samples.back().state.position_m;
    chains_m_ = {basket_m, world.height_m(basket_m) + basket::chains_middle_m};
    const FlightSample& arrival = *std::ranges::find_if(samples, [&](const FlightSample& sample) {
        return glm::distance(glm::dvec2(sample.state.position_m), basket_m) <= 1;
    });
    replay_.time_s = std::max(arrival.time_s - 0.7, 0.0);
    replay_.speed = 0.3;
    end_s_ = std::min(arrival.time_s + 0.6, end_s_);
    const glm::dvec2 eye_m =
        ThrowingLine{basket_m, heading_deg_of(arrival.state.velocity_mps)}.at_m(2.6, 1.2);
    eye_m_ = {eye_m, std::max(chains_m_.z + 0.25, world.height_m(eye_m) + 0.6)};
}

bool Highlight::advance(double frame_s) {
    replay_.advance(frame_s);
    return replay_.time_s < end_s_;
}

// The camera looks between the chains and the disc, so that both stay in view.
void Highlight::show_in(scene::Snapshot& now) const {
    now.show_replay(replay_, game::CameraMode::Chase, {});
    if (!eye_m_) return;
    const glm::dvec3 sight =
        unit_or(chains_m_ - *eye_m_, up) + unit_or(replay_.sample().state.position_m - *eye_m_, up);
    now.look_from({*eye_m_, heading_deg_of(sight), elevation_deg_of(sight), 50});
}

} // namespace updraft::session
