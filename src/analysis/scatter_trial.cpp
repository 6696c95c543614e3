#include "analysis/scatter_trial.hpp"

#include "world/bounds.hpp"
#include "world/world_of.hpp"

namespace updraft::analysis {

void ScatterTrial::scatter(std::size_t draw, Throw& setup) const {
    const Spread of_skill = spread_of(question.skill, *base.body, setup.release.speed_mps);
    Spread spread = question.spread.value_or(of_skill);
    // A disc's own sensor cannot tell where it was aimed.
    if (spread.heading_deg == 0) spread.heading_deg = of_skill.heading_deg;
    setup.release = spread.attempt(setup.release, draw);
    setup.time_s = 7.3 * static_cast<double>(draw);
}

std::vector<Landing> ScatterTrial::fly(std::size_t count, const Volley::Describe& describe,
                                       Until until) const {
    return Volley(jobs).fly(base, count, describe, {.until = until, .monitor = monitor});
}

std::vector<Landing> ScatterTrial::ends(const Release& meant, std::size_t count, std::size_t first_draw,
                                        std::size_t stride) const {
    const auto describe = [&](std::size_t index, Throw& setup) {
        setup.release = meant;
        scatter(first_draw + stride * index, setup);
    };
    return fly(count, describe, Until::NearRest);
}

glm::dvec2 ScatterTrial::place_m(const std::optional<FlightMark>& mark) const {
    return base.from_m + (mark ? glm::dvec2(mark->east_m, mark->north_m) : glm::dvec2(0));
}

bool ScatterTrial::is_penalty(const glm::dvec2& lie_m) const {
    const World& world = world_of(base);
    return question.hole ? !is_in_bounds(world, *question.hole, lie_m)
                         : world.surface(lie_m) == Surface::Water;
}

} // namespace updraft::analysis
