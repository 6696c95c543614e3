#include "editor/rating.hpp"

#include "match/computer.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::editor {
namespace {

std::vector<glm::dvec3> coarse_path_m(const FlightRecord& flight) {
    std::vector<glm::dvec3> path_m{flight.samples.front().state.position_m};
    for (const FlightSample& sample : flight.samples)
        if (glm::distance(sample.state.position_m, path_m.back()) > 6)
            path_m.push_back(sample.state.position_m);
    path_m.push_back(flight.samples.back().state.position_m);
    return path_m;
}

} // namespace

int Rating::suggested_par() const {
    return std::clamp(
        static_cast<int>(std::lround(skills[static_cast<std::size_t>(Skill::Amateur)].mean_throws)), 3, 10);
}

Rating rate_hole(JobSystem& jobs, const std::shared_ptr<const World>& world, std::size_t hole,
                 const ProgressMonitor& monitor) {
    Rating rating{.hole = hole};
    const int stage = static_cast<int>(hole);
    const int all_plays = Rating::plays * static_cast<int>(rating.skills.size());
    for (int play = 0; play < all_plays && !monitor.should_stop(); ++play) {
        const int skill = play / Rating::plays;
        Rating::AtSkill& result = rating.skills.at(skill);
        match::Match match({.skill = static_cast<Skill>(skill),
                            .seed = static_cast<std::uint32_t>(play + 1),
                            .people = 0,
                            .computers = 1,
                            .first_stage = stage,
                            .is_trial = true},
                           world);
        match::play_out(jobs, match,
                        [&](const FlightRecord& flight) { result.paths_m.push_back(coarse_path_m(flight)); });
        result.mean_throws += match.score(0, stage).value() / Rating::plays;
        if (std::ranges::any_of(match.rulings(), &match::Ruling::is_penalty))
            result.penalty_share += 1.0 / Rating::plays;
        monitor.report((play + 1.0) / all_plays);
    }
    return rating;
}

} // namespace updraft::editor
