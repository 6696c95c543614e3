#include "match/challenges/verdict.hpp"

#include "core/geometry.hpp"
#include "world/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace updraft::match {
namespace {

using Samples = std::span<const FlightSample>;

void add_fault(Verdict& verdict, const std::string& words, double shortfall_m) {
    if (verdict.fault.empty()) verdict.fault = words;
    verdict.shortfall_m += 1 + shortfall_m;
}

glm::dvec2 place_of(const FlightRecord& flight, const FlightMark& mark) {
    return glm::dvec2(flight.origin_m) + glm::dvec2(mark.east_m, mark.north_m);
}

// Returns the samples from the gate on.
Samples check_gate(const Challenge::Gate& gate, const World& world, Samples samples, Verdict& verdict) {
    const auto past = std::ranges::find_if(samples, [&](const FlightSample& sample) {
        return gate.line.ahead_and_right_m(sample.state.position_m).x >= 0;
    });
    if (past == samples.end()) {
        add_fault(verdict, "It did not reach the gate",
                  glm::distance(glm::dvec2(samples.back().state.position_m), gate.line.place_m));
        return samples.last(1);
    }
    const glm::dvec3& point_m = past->state.position_m;
    const double right_m = gate.line.ahead_and_right_m(point_m).y;
    const double height_m = point_m.z - world.height_m(gate.line.place_m);
    if (const double wide_m = std::abs(right_m) - gate.width_m / 2; wide_m > 0)
        add_fault(verdict, right_m > 0 ? "It passed right of the gate" : "It passed left of the gate",
                  wide_m);
    if (height_m > gate.top_m) add_fault(verdict, "It passed over the gate", height_m - gate.top_m);
    if (gate.bottom_m > 0 && height_m < gate.bottom_m)
        add_fault(verdict, "It passed under the gate", gate.bottom_m - height_m);
    return {past, samples.end()};
}

void check_path(const Challenge& challenge, const World& world, const FlightRecord& flight,
                Verdict& verdict) {
    const Style style = flight.setup.release.style;
    if (challenge.spins_clockwise.value_or(spins_clockwise(style)) != spins_clockwise(style))
        add_fault(verdict, is_forehand(style) ? "This one needs a backhand" : "This one needs a forehand", 0);
    Samples samples = flight.samples;
    for (const Challenge::Gate& gate : challenge.gates) samples = check_gate(gate, world, samples, verdict);
    const std::vector<Hole>& holes = world.def().course.holes;
    if (!holes.empty() && missed_mandatory(holes.front(), path_from_above_m(flight),
                                           flight.setup.body->size_m() / 2) != nullptr)
        add_fault(verdict, "It passed the wrong side of the red marker", 0);
}

void check_landing(const Challenge& challenge, const World& world, const FlightRecord& flight,
                   Verdict& verdict) {
    const FlightMark touch = flight.result.carry.value_or(flight.result.end);
    if (const double over_m = touch.distance_m() - challenge.touches_within_m.value_or(touch.distance_m());
        over_m > 0)
        add_fault(verdict, "It must touch the ground before the white line", over_m);
    if (challenge.skips && world.surface(place_of(flight, touch)) != Surface::Water)
        add_fault(verdict, "It must skip off the water", touch.distance_m());
    if (challenge.lands_tip_first && !flight.result.tip_first)
        add_fault(verdict, "The tip must land first", 0);

    const std::vector<Hole>& holes = world.def().course.holes;
    const Hole bounds = holes.empty()
                            ? Hole{.line_m = {flight.setup.from_m, challenge.target_m}, .bounds_m = 1e6}
                            : holes.front();
    if (!is_partly_in_bounds(world, bounds, verdict.place_m, flight.setup.body->size_m() / 2))
        add_fault(verdict,
                  world.surface(verdict.place_m) == Surface::Water ? "It ended in the water"
                                                                   : "It ended out of bounds",
                  glm::distance(verdict.place_m, challenge.target_m));
}

} // namespace

Verdict verdict_on(const Challenge& challenge, const World& world, const FlightRecord& flight) {
    const FlightResult& result = flight.result;
    const FlightMark touch = result.tip_mark.value_or(result.carry.value_or(result.end));
    Verdict verdict{.place_m = challenge.until == Until::Carry
                                   ? place_of(flight, touch)
                                   : glm::dvec2(flight.samples.back().state.position_m)};
    check_path(challenge, world, flight, verdict);
    check_landing(challenge, world, flight, verdict);
    const double gap_m = glm::distance(verdict.place_m, challenge.target_m);
    const bool is_holed = result.outcome == Outcome::Holed && gap_m < 1;
    const ThrowingLine way{flight.setup.from_m, heading_deg_of(challenge.target_m - flight.setup.from_m)};
    const std::array results{is_holed ? 0 : gap_m, way.ahead_and_right_m(verdict.place_m).x, touch.time_s,
                             is_holed ? 1.0 : 0.0};
    // A result is judged as it is shown, so that one which reads the same as a mark earns that medal.
    verdict.result = std::round(10 * results.at(static_cast<std::size_t>(challenge.measure))) / 10;
    return verdict;
}

} // namespace updraft::match
