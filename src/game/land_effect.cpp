#include "game/land_effect.hpp"

#include "core/geometry.hpp"
#include "formats/text.hpp"
#include "search/guess.hpp"

#include <updraft/course.hpp>
#include <updraft/parameters.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::game {
namespace {

// Names the greatest way in which the wind along the path differed from the plain one.
const char* cause_of(const FlightRecord& flight, const Wind& wind, const Wind& plain) {
    const Surroundings& land = *flight.setup.surroundings;
    double rise_mps = 0;
    double faster_mps = 0;
    double aside_mps = 0;
    for (const FlightSample& sample : flight.samples) {
        if (flight.result.carry && sample.time_s > flight.result.carry->time_s) break;
        const glm::dvec3& position_m = sample.state.position_m;
        const glm::dvec3 met_mps = wind.mean_mps(position_m, land);
        const glm::dvec3 plain_mps =
            plain.velocity_mps(position_m, position_m.z - land.height_m(position_m), 0);
        rise_mps += met_mps.z;
        faster_mps += glm::length(met_mps) - glm::length(plain_mps);
        aside_mps += glm::cross(unit_or(plain_mps, glm::dvec3(0)), met_mps).z;
    }
    // A disc answers several times as much to a rising wind as to a level one.
    if (4 * std::abs(rise_mps) > std::max(std::abs(faster_mps), std::abs(aside_mps)))
        return rise_mps > 0 ? "Rising air" : "Sinking air";
    if (std::abs(aside_mps) > std::abs(faster_mps)) return "Wind bending round the land";
    return faster_mps > 0 ? "A stronger wind than at your feet" : "A weaker wind than at your feet";
}

} // namespace

std::optional<LandEffect> land_effect_of(const FlightRecord& flight) {
    Throw steady = flight.setup;
    steady.air.gust = 0;
    if (!steady.surroundings || steady.surroundings->land_wind() == nullptr || steady.air.wind_mps == 0)
        return std::nullopt;
    // The player reads the wind where they stand, so the plain wind is that one, blowing everywhere.
    const Wind wind(steady.air);
    const glm::dvec2 here_mps = wind.mean_mps(flight.origin_m + up * 2.0, *steady.surroundings);
    Throw plain = steady;
    plain.air.wind_mps = std::min(glm::length(here_mps), parameter("wind").range.max);
    plain.air.wind_from_deg = heading_deg_of(-here_mps);
    const ThrowingLine plain_end{search::carry_place_m(plain, search::Land::LeavesWind),
                                 steady.release.heading_deg};
    const glm::dvec2 end_m = search::carry_place_m(steady);
    const double least_m = std::max(4.0, 0.08 * glm::distance(end_m, steady.from_m));
    const glm::dvec2 off_m = plain_end.ahead_and_right_m(end_m);
    const glm::dvec2 moved_m = off_m * glm::step(least_m, glm::abs(off_m));
    if (moved_m == glm::dvec2(0)) return std::nullopt;
    return LandEffect{cause_of(flight, wind, Wind(plain.air)), moved_m};
}

// These words differ from those of a miss, which are measured from the aim.
std::string LandEffect::words(Units units) const {
    std::vector<std::string> parts;
    if (moved_m.x != 0)
        parts.push_back(length_text(std::abs(moved_m.x), units, 0) + (moved_m.x > 0 ? " further" : " back"));
    if (moved_m.y != 0)
        parts.push_back(length_text(std::abs(moved_m.y), units, 0) +
                        (moved_m.y > 0 ? " to the right" : " to the left"));
    return std::string(cause) + " moved it " + joined(parts, " and ");
}

} // namespace updraft::game
