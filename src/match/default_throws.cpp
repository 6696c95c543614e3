#include "match/default_throws.hpp"

#include "match/mode.hpp"

#include <updraft/files.hpp>

#include <algorithm>

namespace updraft::match {

Bodies bodies_for(const Mode& mode) {
    Bodies bodies;
    for (const std::string& name : mode.traits.body_names.value) bodies.push_back(load_body(name));
    return bodies;
}

Throw default_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed) {
    Throw setup{.body = body,
                .release = match.mode().default_release(match, turn, body),
                .air = match.air(),
                .surroundings = match.world(),
                .from_m = turn.from_m};
    setup.release.style = left_handed ? Style::LeftBackhand : Style::RightBackhand;
    return setup;
}

double bisect(double low, double high, int halvings, const std::function<bool(double)>& is_enough) {
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        (is_enough(middle) ? high : low) = middle;
    }
    return high;
}

FlightMark arrival_of(const std::shared_ptr<const Body>& body, Release release, double arrival_m) {
    const double drop_m = std::max(-arrival_m, 0.0);
    release.height_m += drop_m;
    Flight flight({.body = body, .release = release, .rate_hz = 120});
    const auto is_down = [&](const BodyState& state) {
        return state.velocity_mps.z < 0 && state.position_m.z <= arrival_m + drop_m;
    };
    while (!flight.ended() && !flight.result().carry && !is_down(flight.state())) flight.step();
    return flight.result().end;
}

Release reaching(const std::shared_ptr<const Body>& body, double top_mps, double distance_m, double arrival_m,
                 const std::function<Release(double)>& release_at) {
    return release_at(bisect(2, top_mps, 9, [&](double speed_mps) {
        return arrival_of(body, release_at(speed_mps), arrival_m).distance_m() >= distance_m;
    }));
}

} // namespace updraft::match
