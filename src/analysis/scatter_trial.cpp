#include "analysis/scatter_trial.hpp"

#include "world/bounds.hpp"
#include "world/world_of.hpp"

#include <algorithm>
#include <utility>

namespace updraft::analysis {

ScatterTrial::ScatterTrial(JobSystem& jobs, const ChoiceQuestion& question,
                           const std::shared_ptr<const Body>& disc, ProgressMonitor monitor)
    : volley_(jobs), question_(question), base_(question.base), world_(world_of(base_)),
      monitor_(std::move(monitor)) {
    base_.body = disc;
}

void ScatterTrial::scatter(const Release& meant, std::size_t draw, Throw& setup) const {
    const Spread of_skill = spread_of(question_.skill, *base_.body, meant.speed_mps);
    Spread spread = question_.spread.value_or(of_skill);
    // A disc's own sensor cannot tell where it was aimed.
    if (spread.heading_deg == 0) spread.heading_deg = of_skill.heading_deg;
    setup.release = spread.attempt(meant, draw);
    setup.time_s = 7.3 * static_cast<double>(draw);
}

std::vector<Landing> ScatterTrial::carries(std::span<const Release> meant, std::size_t attempts) {
    const std::size_t each = std::max<std::size_t>(attempts, 1);
    Throw coarse = base_;
    coarse.rate_hz = 60;
    if (attempts == 0) coarse.air.gust = 0;
    const auto describe = [&](std::size_t index, Throw& setup) {
        setup.release = meant[index / each];
        if (attempts > 0) scatter(meant[index / each], index % each, setup);
    };
    return volley_.fly(coarse, meant.size() * each, describe, {.monitor = monitor_});
}

std::vector<Landing> ScatterTrial::ends(const Release& meant, std::size_t count, std::size_t first_draw,
                                        std::size_t stride) {
    const auto describe = [&](std::size_t index, Throw& setup) {
        scatter(meant, first_draw + stride * index, setup);
    };
    return volley_.fly(base_, count, describe, {.until = Until::NearRest, .monitor = monitor_});
}

glm::dvec2 ScatterTrial::place_m(const std::optional<FlightMark>& mark) const {
    return base_.from_m + (mark ? glm::dvec2(mark->east_m, mark->north_m) : glm::dvec2(0));
}

bool ScatterTrial::is_penalty(const glm::dvec2& lie_m) const {
    return question_.hole ? !is_in_bounds(world_, *question_.hole, lie_m)
                          : world_.surface(lie_m) == Surface::Water;
}

} // namespace updraft::analysis
