#include "validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft::validation {

const std::vector<NamedSection>& sections() {
    static const std::vector<NamedSection> all{{"frisbee", filmed_frisbee}, {"drives", filmed_drives},
                                               {"golf-discs", golf_discs},  {"javelin", javelins},
                                               {"classic", classic_paper},  {"spear", spear_paper},
                                               {"step-size", step_size},    {"cloth", flags_and_windsock}};
    return all;
}

Line bounded(std::string what, double value, const Range& target, Basis basis, int decimals) {
    const std::string unit = target.unit.empty() || target.unit == "°" || target.unit == "%"
                                 ? std::string(target.unit)
                                 : fmt::format(" {}", target.unit);
    std::string reference = fmt::format("{} to {}{}", target.min, target.max, unit);
    if (target.min == -unbounded) reference = fmt::format("under {}{}", target.max, unit);
    if (target.max == unbounded) reference = fmt::format("over {}{}", target.min, unit);
    return {std::move(what), fmt::format("{:.{}f}{}", value, decimals, unit), reference, basis,
            value >= target.min && value <= target.max};
}

Series trace(std::string name, const FlightRecord& flight,
             const std::function<glm::dvec2(const glm::dvec3&)>& project) {
    Series series{std::move(name), {}};
    const auto last = static_cast<std::size_t>(flight.result.carry.value_or(flight.result.end).time_s *
                                               flight.setup.rate_hz);
    const auto stride = static_cast<std::size_t>(flight.setup.rate_hz / 20);
    for (std::size_t i = 0; i < last + stride; i += stride)
        series.points.push_back(
            project(flight.samples.at(std::min(i, last)).state.position_m - flight.origin_m));
    return series;
}

glm::dvec2 from_above(const glm::dvec3& from_release_m) { return {from_release_m.y, -from_release_m.x}; }

glm::dvec2 from_the_side(const glm::dvec3& from_release_m) {
    return {std::hypot(from_release_m.x, from_release_m.y), from_release_m.z};
}

FlightResult to_first_contact(const Throw& setup) {
    Flight flight(setup);
    while (!flight.result().carry && !flight.ended()) flight.step();
    return flight.result();
}

} // namespace updraft::validation
