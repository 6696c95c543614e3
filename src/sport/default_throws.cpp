#include "sport/default_throws.hpp"

#include "core/geometry.hpp"
#include "world/basket.hpp"

#include <updraft/files.hpp>
#include <updraft/flight.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <vector>

namespace updraft::sport {
namespace {

// The value between two others at which `is_enough` turns true.
template <class Test>
double bisect(double low, double high, int halvings, const Test& is_enough) {
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        (is_enough(middle) ? high : low) = middle;
    }
    return high;
}

// Where a throw to the north, in still air, comes down to `arrival_m` above the thrower's feet.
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

// The release for the least speed that carries the body so far, before it sinks below `arrival_m`.
template <class ReleaseAt>
Release reaching(const std::shared_ptr<const Body>& body, double top_mps, double distance_m, double arrival_m,
                 const ReleaseAt& release_at) {
    return release_at(bisect(2, top_mps, 9, [&](double speed_mps) {
        return arrival_of(body, release_at(speed_mps), arrival_m).distance_m() >= distance_m;
    }));
}

// `target_m` is its distance ahead, and its height above the thrower's feet.
Release default_putt(const std::shared_ptr<const Body>& disc, Skill skill, const glm::dvec2& target_m) {
    const auto release_at = [&](double speed_mps) {
        return Release{.speed_mps = speed_mps,
                       .spin_rpm = disc->usual_spin_rpm(speed_mps),
                       .launch_deg = 10 + elevation_deg_of({target_m.x, 0, target_m.y}),
                       .height_m = 1.3};
    };
    return reaching(disc, top_speed_mps(skill, *disc), target_m.x, target_m.y + basket::chains_middle_m,
                    release_at);
}

// A disc fades when it is slow and turns when it is fast, so each speed gets the hyzer that lands it on its
// line.
Release default_drive(const std::shared_ptr<const Body>& disc, Skill skill, const glm::dvec2& target_m) {
    const auto release_at = [&](double speed_mps) {
        Release release = disc->def().release;
        release.speed_mps = speed_mps;
        release.spin_rpm = disc->usual_spin_rpm(speed_mps);
        release.launch_deg += elevation_deg_of({target_m.x, 0, target_m.y});
        release.hyzer_deg = bisect(-12, 20, 6, [&](double hyzer_deg) {
            release.hyzer_deg = hyzer_deg;
            return arrival_of(disc, release, target_m.y).east_m <= 0;
        });
        return release;
    };
    constexpr double slide_m = 1.5;
    return reaching(disc, top_speed_mps(skill, *disc), target_m.x - slide_m, target_m.y, release_at);
}

// A heavy spear comes down tip first only if the thrower turns it over.
Release default_spear(const std::shared_ptr<const Body>& spear, Skill skill, double distance_m) {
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
    // A metre of climb costs about two of distance, and a metre of drop gives them back.
    const double rise_m = match.world()->height_m(turn.target_m) - match.world()->height_m(turn.from_m);
    const double distance_m = aim_of(match, turn.stage, turn.from_m, turn.target_m).distance_m + 2 * rise_m;
    return std::ranges::count_if(std::array{35, 60, 80}, [&](int reach_m) { return distance_m > reach_m; });
}

Throw default_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed) {
    const MatchDef& def = match.def();
    const Aim aim = aim_of(match, turn.stage, turn.from_m, turn.target_m);
    Throw setup{.body = body,
                .release = body->def().release,
                .air = match.air(),
                .surroundings = match.world(),
                .from_m = turn.from_m};
    Release& release = setup.release;
    if (def.sport == Sport::Golf) {
        const double slope = (match.world()->height_m(aim.place_m) - match.world()->height_m(turn.from_m)) /
                             std::max(glm::distance(aim.place_m, turn.from_m), 1.0);
        // The slope to a near bend is carried on to the basket, so a cliff must not count in full.
        const glm::dvec2 target_m(aim.distance_m, std::clamp(slope, -2.0, 2.0) * aim.distance_m);
        release = (is_putt(match, turn) ? default_putt : default_drive)(body, def.skill, target_m);
    }
    if (def.sport == Sport::Targets) release = default_spear(body, def.skill, aim.distance_m);
    // Short of full power, so that there is a choice between distance and control.
    if (def.sport == Sport::Javelin) release.speed_mps = std::round(0.85 * top_speed_mps(def.skill, *body));

    release.heading_deg = heading_deg_of(aim.place_m - turn.from_m);
    release.style = left_handed ? Style::LeftBackhand : Style::RightBackhand;
    return setup;
}

Throw opening_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed) {
    Throw setup = default_throw(match, turn, body, left_handed);
    if (match.def().sport != Sport::Targets) return setup;
    setup.release.heading_deg = match.course().range.value().heading_deg;
    setup.release.speed_mps *= 1.1;
    return setup;
}

} // namespace updraft::sport
