#include "sport/caddie.hpp"

#include "physics/basket.hpp"
#include "physics/geometry.hpp"

#include <updraft/files.hpp>
#include <updraft/flight.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <vector>

namespace updraft::sport {
namespace {

// The release for the least speed that carries the body so far, before it sinks below `arrival_m`.
template <class ReleaseAt>
Release reaching(const std::shared_ptr<const Body>& body, double top_mps, double distance_m, double arrival_m,
                 const ReleaseAt& release_at) {
    double low_mps = 2;
    double high_mps = top_mps;
    for (int halving = 0; halving < 9; ++halving) {
        const double speed_mps = (low_mps + high_mps) / 2;
        Flight flight({.body = body, .release = release_at(speed_mps), .rate_hz = 120});
        while (!flight.ended() && !flight.result().carry && flight.state().position_m.z > arrival_m)
            flight.step();
        (flight.result().end.distance_m() < distance_m ? low_mps : high_mps) = speed_mps;
    }
    return release_at(high_mps);
}

Release stock_disc(const std::shared_ptr<const Body>& disc, Skill skill, double distance_m, bool putts) {
    const auto release_at = [&](double speed_mps) {
        const Release& drive = disc->def().release;
        return Release{.speed_mps = speed_mps,
                       .spin_rpm = disc->usual_spin_rpm(speed_mps),
                       .launch_deg = putts ? 10 : drive.launch_deg,
                       .hyzer_deg =
                           putts ? 0
                                 : drive.hyzer_deg * std::min(std::pow(speed_mps / drive.speed_mps, 2), 1.5),
                       .height_m = putts ? 1.3 : drive.height_m};
    };
    // An approach lands a little short, and slides on.
    return reaching(disc, top_speed_mps(skill, *disc), putts ? distance_m : 0.95 * distance_m,
                    putts ? basket::chains_middle_m : 0, release_at);
}

// A heavy spear comes down tip first only if the thrower turns it over.
Release stock_spear(const std::shared_ptr<const Body>& spear, Skill skill, double distance_m) {
    constexpr double launch_deg = 28;
    const auto release_at = [&](double speed_mps) {
        const double aloft_s = 2 * speed_mps * sin_deg(launch_deg) / Air().gravity_mps2 + 0.15;
        return Release{.speed_mps = speed_mps,
                       .launch_deg = launch_deg,
                       .pitch_rate_dps = -2.2 * launch_deg / aloft_s,
                       .height_m = spear->def().release.height_m};
    };
    return reaching(spear, top_speed_mps(skill, *spear),
                    distance_m - spear->balance_point_m() * cos_deg(launch_deg), 0, release_at);
}

} // namespace

Bag bag_for(Sport sport) {
    if (sport != Sport::Golf) return {load_body(sport == Sport::Javelin ? "javelin" : "spear")};
    Bag bag;
    for (const char* name :
         {"putter", "midrange", "fairway", "driver", "driver-overstable", "driver-understable"})
        bag.push_back(load_body(name));
    return bag;
}

Aim aim_of(const Match& match, int stage, const glm::dvec2& from_m, const glm::dvec2& target_m) {
    Aim aim{target_m, glm::distance(from_m, target_m)};
    if (match.def().sport != Sport::Golf) return aim;
    // A bend counts while it is still well ahead.
    const std::vector<glm::dvec2>& line_m = match.course().holes.at(stage).line_m;
    double beyond_m = 0;
    for (std::size_t bend = line_m.size() - 2; bend > 0; --bend) {
        beyond_m += glm::distance(line_m[bend], line_m[bend + 1]);
        const glm::dvec2 approach = glm::dvec2(unit_or({line_m[bend] - line_m[bend - 1], 0}, up));
        if (glm::dot(line_m[bend] - from_m, approach) < 15) break;
        aim = {line_m[bend], glm::distance(from_m, line_m[bend]) + beyond_m};
    }
    return aim;
}

bool is_putt(const Match& match, const Turn& turn) {
    return match.def().sport == Sport::Golf && glm::distance(turn.from_m, turn.target_m) < 14;
}

std::size_t suitable_body(const Match& match, const Turn& turn) {
    if (match.def().sport != Sport::Golf) return 0;
    const double distance_m = aim_of(match, turn.stage, turn.from_m, turn.target_m).distance_m;
    return std::ranges::count_if(std::array{35, 60, 80}, [&](int reach_m) { return distance_m > reach_m; });
}

Throw stock_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                  bool left_handed) {
    const MatchDef& def = match.def();
    const Aim aim = aim_of(match, turn.stage, turn.from_m, turn.target_m);
    Throw setup{.body = body,
                .release = body->def().release,
                .air = match.air(),
                .surroundings = match.world(),
                .from_m = turn.from_m};
    Release& release = setup.release;
    if (def.sport == Sport::Golf) release = stock_disc(body, def.skill, aim.distance_m, is_putt(match, turn));
    if (def.sport == Sport::Targets) release = stock_spear(body, def.skill, aim.distance_m);
    // Short of full power, so that there is a choice between distance and control.
    if (def.sport == Sport::Javelin) release.speed_mps = std::round(0.85 * top_speed_mps(def.skill, *body));

    const double rise_m = match.world()->height_m(aim.place_m) - match.world()->height_m(turn.from_m);
    if (def.sport == Sport::Golf) release.launch_deg += elevation_deg_of({aim.place_m - turn.from_m, rise_m});
    release.heading_deg = heading_deg_of(aim.place_m - turn.from_m);
    release.style = left_handed ? Style::LeftBackhand : Style::RightBackhand;
    return setup;
}

Throw opening_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed) {
    Throw setup = stock_throw(match, turn, body, left_handed);
    if (match.def().sport != Sport::Targets) return setup;
    setup.release.heading_deg = match.course().range.value().heading_deg;
    setup.release.speed_mps *= 1.1;
    return setup;
}

} // namespace updraft::sport
