#include "match/modes/golf_shots.hpp"

#include "core/bisect.hpp"
#include "core/geometry.hpp"
#include "game/aiming.hpp"
#include "game/putt.hpp"
#include "match/default_throws.hpp"
#include "physics/bodies/body_traits.hpp"
#include "search/guess.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace updraft::match {
namespace {

// The bends that are still well ahead, and then the basket.
std::vector<glm::dvec2> way_on_m(const Hole& hole, const glm::dvec2& from_m) {
    const std::vector<glm::dvec2>& line_m = hole.line_m;
    std::size_t first = line_m.size() - 1;
    for (; first > 1; --first) {
        const glm::dvec2 approach = unit_or({line_m[first - 1] - line_m[first - 2], 0}, up);
        if (glm::dot(line_m[first - 1] - from_m, approach) < 15) break;
    }
    return {line_m.begin() + static_cast<std::ptrdiff_t>(first), line_m.end()};
}

// The farthest place along the way that is no further from the thrower than `reach_m`.
glm::dvec2 place_in_reach_m(const std::vector<glm::dvec2>& way_m, const glm::dvec2& from_m, double reach_m) {
    glm::dvec2 last_m = from_m;
    for (const glm::dvec2& next_m : way_m) {
        const auto is_beyond = [&](double share) {
            return glm::distance(glm::mix(last_m, next_m, share), from_m) > reach_m;
        };
        if (is_beyond(1)) return glm::mix(last_m, next_m, bisect(0, 1, 8, is_beyond));
        last_m = next_m;
    }
    return last_m;
}

struct Shot {
    glm::dvec2 target_m;
    double aside_deg = 0;  // It starts this far right of the target, and curves back.
    double launch_deg = 0; // It is launched this far above the disc's usual angle.
};

Throw shaped(const Throw& base, const Shot& shot, double top_mps) {
    Throw setup = base;
    const glm::dvec2 offset_m = shot.target_m - base.from_m;
    const double rise_m =
        base.surroundings->height_m(shot.target_m) - base.surroundings->height_m(base.from_m);
    Release& release = setup.release;
    // A curve is surest as a hyzer, so its side decides between backhand and forehand.
    const Style backhand = base.release.style;
    const Style forehand = in_that_hand(Style::RightForehand, game::is_left_handed(backhand));
    release = base.body->def().release;
    release.style =
        shot.aside_deg == 0 || (shot.aside_deg > 0) == spins_clockwise(backhand) ? backhand : forehand;
    release.heading_deg = heading_deg_of(offset_m) + shot.aside_deg;
    release.launch_deg =
        release.launch_deg + shot.launch_deg + std::clamp(elevation_deg_of({offset_m, rise_m}), -45.0, 45.0);
    release = search::guess_release(setup, {.target_m = shot.target_m,
                                            .slide_m = 1.5,
                                            .speed = vary_speed_with_spin(top_mps / 5, top_mps),
                                            .halvings = 7,
                                            .steering = search::Aim::Steering::Hyzer});
    return setup;
}

// The likeliest shot comes first.
std::vector<Shot> shots_to_try(const std::vector<glm::dvec2>& way_m, const glm::dvec2& from_m,
                               double reach_m) {
    const glm::dvec2 target_m = place_in_reach_m(way_m, from_m, reach_m);
    const double bend_deg =
        std::remainder(heading_deg_of(way_m.front() - from_m) - heading_deg_of(target_m - from_m), 360.0);
    const double curve_deg = std::clamp(bend_deg, -28.0, 28.0);
    std::vector<Shot> shots{{target_m}, {target_m, 12, 2}, {target_m, -12, 2}, {target_m, 0, -4}};
    if (std::abs(bend_deg) >= 4)
        shots = {{target_m, curve_deg, 3},
                 {target_m, 0.6 * curve_deg, 2},
                 {target_m, 1.25 * curve_deg, 5},
                 {way_m.front()}};
    // Lay-ups to each side, for water that cannot be carried or a tree in the way.
    const ThrowingLine line{from_m, heading_deg_of(way_m.front() - from_m)};
    const double length_m = std::min(glm::distance(from_m, way_m.front()), 60.0);
    for (const double side : {0.5, -0.5}) shots.push_back({line.at_m(0.6 * length_m, side * length_m)});
    return shots;
}

} // namespace

double distance_to_go_m(const Hole& hole, const glm::dvec2& from_m) {
    Hole rest{.line_m = way_on_m(hole, from_m)};
    rest.line_m.insert(rest.line_m.begin(), from_m);
    return rest.length_m();
}

Release suggested_putt(const Match& match, const Turn& turn, Throw base) {
    const Skill skill = match.skill_of(turn.player);
    if (skill != Skill::Beginner) base.air.gust = 0;
    const double chains_m = match.world()->terrain().height_m(turn.target_m) + basket::chains_middle_m;
    return game::suggested_putt(base, {turn.target_m, chains_m}, top_speed_mps(skill, *base.body));
}

std::size_t disc_for(double distance_m, Skill skill, const Bodies& discs) {
    // An amateur's putter serves to about 35 m, a midrange to 60 m and a fairway driver to 80 m.
    const double amateurs_m = distance_m * std::pow(25.5 / top_speed_mps(skill, *discs.front()), 1.5);
    const double wanted_speed = std::clamp((amateurs_m - 10) / 7.7, 1.0, 11.0);
    const auto misfit = [&](const std::shared_ptr<const Body>& disc) {
        const FlightNumbers numbers =
            traits_of(*disc).flight_numbers.value.value_or(FlightNumbers{3, 3, 0, 1});
        return std::abs(numbers.speed - wanted_speed) + 0.5 * std::abs(numbers.turn + numbers.fade - 1);
    };
    return std::ranges::min_element(discs, {}, misfit) - discs.begin();
}

Release suggested_drive(const Match& match, const Turn& turn, const Throw& base) {
    const Skill skill = match.skill_of(turn.player);
    const double top_mps = top_speed_mps(skill, *base.body);
    Air windy = base.air;
    windy.gust = 0;
    Throw planned = base;
    planned.air = windy;
    planned.air.wind_mps *= std::array{1.0, 0.5, 0.0}.at(static_cast<std::size_t>(skill));

    const std::vector<glm::dvec2> way_m = way_on_m(match.course().holes.at(turn.stage), turn.from_m);
    const glm::dvec2 far_m =
        way_m.size() == 1 ? way_m.front() : search::carry_place_m(shaped(planned, {way_m.back()}, top_mps));
    Release best;
    double least_cost = std::numeric_limits<double>::infinity();
    const std::vector<Shot> shots = shots_to_try(way_m, turn.from_m, glm::distance(far_m, turn.from_m) + 3);
    for (const Shot& shot : shots) {
        Throw setup = shaped(planned, shot, top_mps);
        const glm::dvec2 open_carry_m = search::carry_place_m(setup);
        const Ruling as_planned = match.mode().judge(match, turn, roll_out(setup));
        setup.air = windy;
        const Ruling in_wind = match.mode().judge(match, turn, roll_out(setup));
        const bool is_lay_up = glm::distance(shot.target_m, shots.front().target_m) > 1;
        if (!is_lay_up && glm::distance(as_planned.place_m, open_carry_m) < 6 && !as_planned.is_penalty() &&
            !in_wind.is_penalty())
            return setup.release;
        const double cost =
            match.mode().cost_of(match, turn, as_planned) + match.mode().cost_of(match, turn, in_wind);
        if (cost < least_cost) {
            least_cost = cost;
            best = setup.release;
        }
    }
    return best;
}

} // namespace updraft::match
