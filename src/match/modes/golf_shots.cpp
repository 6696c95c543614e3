#include "match/modes/golf_shots.hpp"

#include "core/geometry.hpp"
#include "game/putt.hpp"
#include "physics/bodies/body_traits.hpp"
#include "physics/level_grass.hpp"
#include "search/guess.hpp"
#include "search/tidied.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <cmath>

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

} // namespace

double distance_to_go_m(const Hole& hole, const glm::dvec2& from_m) {
    Hole rest{.line_m = way_on_m(hole, from_m)};
    rest.line_m.insert(rest.line_m.begin(), from_m);
    return rest.length_m();
}

Release suggested_putt(const Match& match, const Turn& turn, const Throw& base) {
    const double chains_m = match.world()->terrain().height_m(turn.target_m) + basket::chains_middle_m;
    return game::suggested_putt(base, {turn.target_m, chains_m},
                                match.ability_of(turn.player).top_speed_mps(*base.body));
}

std::size_t plain_disc(const Turn& turn, const Bodies& discs) {
    const double wanted_speed = turn.is_putt() ? 1 : 5;
    const auto misfit = [&](const std::shared_ptr<const Body>& disc) {
        const FlightNumbers numbers =
            traits_of(*disc).flight_numbers.value.value_or(FlightNumbers{3, 3, 0, 1});
        return std::abs(numbers.speed - wanted_speed) + 0.5 * std::abs(numbers.turn + numbers.fade - 1);
    };
    return std::ranges::min_element(discs, {}, misfit) - discs.begin();
}

Release plain_release(const Match& match, const Turn& turn, Throw base) {
    constexpr double lay_up_deg = 9;
    constexpr double most_power = 0.85;
    const double top_mps = match.ability_of(turn.player).top_speed_mps(*base.body);
    base.air.wind_mps = 0;
    Release release;
    if (turn.putt_m(*base.body) > 0) {
        release = suggested_putt(match, turn, base);
        release.launch_deg -= lay_up_deg;
    } else {
        base.surroundings = std::make_shared<const LevelGrass>();
        base.release = {.launch_deg = 9, .style = base.release.style};
        release =
            search::guess_release(base, {.target_m = turn.target_m,
                                         .slide_m = 1.5,
                                         .speed = vary_speed_with_spin(top_mps / 5, most_power * top_mps),
                                         .halvings = 7});
    }
    release.heading_deg = heading_deg_of(turn.target_m - turn.from_m);
    return tidied(release);
}

} // namespace updraft::match
