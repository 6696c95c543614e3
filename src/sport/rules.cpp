#include "sport/rules.hpp"

#include "core/geometry.hpp"
#include "world/fields.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace updraft::sport {
namespace {

bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m) {
    return hole.distance_from_line_m(place_m) <= hole.bounds_m && world.surface(place_m) != Surface::Water;
}

// A metre back along its path from where the disc was last in bounds.
glm::dvec2 relief_m(const World& world, const Hole& hole, const Turn& turn, const FlightRecord& flight) {
    std::optional<glm::dvec2> crossing_m;
    for (std::size_t i = flight.samples.size(); i-- > 0;) {
        const glm::dvec2 place_m = flight.samples[i].state.position_m;
        if (!is_in_bounds(world, hole, place_m)) continue;
        if (!crossing_m) crossing_m = place_m;
        if (glm::distance(place_m, *crossing_m) >= 1) return place_m;
    }
    return turn.from_m;
}

Ruling judge_golf(const World& world, const Hole& hole, const Turn& turn, const FlightRecord& flight) {
    Ruling ruling{turn.player, turn.stage, Call::InPlay, flight.samples.back().state.position_m, 1};
    if (glm::distance(ruling.place_m, hole.basket_m()) < tap_in_m) {
        ruling.call = flight.result.outcome == Outcome::Holed ? Call::Holed : Call::TapIn;
        ruling.score = ruling.call == Call::Holed ? 1 : 2;
    } else if (flight.result.outcome == Outcome::Water || !is_in_bounds(world, hole, ruling.place_m)) {
        ruling.call = flight.result.outcome == Outcome::Water ? Call::Water : Call::OutOfBounds;
        ruling.place_m = relief_m(world, hole, turn, flight);
        ruling.score = 2;
    }
    ruling.place_m = world.standing_room_m(ruling.place_m, 0.5);

    const int throws_left = hole.par + most_over_par - turn.throws_so_far;
    if (!ruling.ends_stage() && ruling.score + 1 >= throws_left) {
        ruling.call = Call::PickedUp;
        ruling.score = throws_left;
    }
    return ruling;
}

glm::dvec2 tip_mark_m(const FlightRecord& flight) {
    const FlightMark mark = flight.result.tip_mark.value_or(flight.result.end);
    return glm::dvec2(flight.origin_m) + glm::dvec2(mark.east_m, mark.north_m);
}

Ruling judge_javelin(const ThrowingLine& line, const Turn& turn, const FlightRecord& flight) {
    const ThrowingLine arc_centre{line.at_m(-fields::arc_radius_m), line.heading_deg};
    Ruling ruling{turn.player, turn.stage, Call::Fair, tip_mark_m(flight), 0};
    const glm::dvec2 foot_m = arc_centre.ahead_and_right_m(flight.setup.from_m);
    const glm::dvec2 mark_m = arc_centre.ahead_and_right_m(ruling.place_m);
    if (std::abs(foot_m.y) >= fields::runway_width_m / 2 ||
        (foot_m.x > 0 && glm::length(foot_m) >= fields::arc_radius_m))
        ruling.call = Call::FootFault;
    else if (!flight.result.tip_first)
        ruling.call = Call::NotTipFirst;
    else if (glm::degrees(std::abs(std::atan2(mark_m.y, mark_m.x))) >= fields::sector_deg / 2 ||
             glm::length(mark_m) <= fields::arc_radius_m)
        ruling.call = Call::OutOfSector;
    else
        ruling.score = std::floor((glm::length(mark_m) - fields::arc_radius_m) * 100) / 100;
    return ruling;
}

Ruling judge_target(const Turn& turn, const FlightRecord& flight) {
    const glm::dvec2 mark_m = tip_mark_m(flight);
    if (!flight.result.tip_first) return {turn.player, turn.stage, Call::NotTipFirst, mark_m, 0};
    const double rings_out = std::floor(glm::distance(mark_m, turn.target_m) / fields::ring_width_m);
    return {turn.player, turn.stage, Call::Fair, mark_m, std::max(fields::ring_count - rings_out, 0.0)};
}

} // namespace

Ruling judge(const Match& match, const Turn& turn, const FlightRecord& flight) {
    if (match.def().sport == Sport::Golf)
        return judge_golf(*match.world(), match.course().holes.at(turn.stage), turn, flight);
    if (match.def().sport == Sport::Javelin)
        return judge_javelin(match.course().javelin.value(), turn, flight);
    return judge_target(turn, flight);
}

} // namespace updraft::sport
