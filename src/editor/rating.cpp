#include "editor/rating.hpp"

#include "book/hole_plays.hpp"
#include "formats/bag_file.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace updraft::editor {

int Rating::suggested_par() const {
    return std::clamp(
        static_cast<int>(std::lround(skills[static_cast<std::size_t>(Skill::Amateur)].mean_throws)), 3, 10);
}

Rating rate_hole(JobSystem& jobs, const std::shared_ptr<const World>& world, std::size_t hole,
                 const ProgressMonitor& monitor) {
    Rating rating{.hole = hole};
    const match::Match trial = book::trial_of(world, static_cast<int>(hole));
    for (std::size_t skill = 0; skill < rating.skills.size(); ++skill) {
        match::Computer computer(rated_thrower(static_cast<Skill>(skill)), bodies_in(shipped_bag()));
        const match::Computer::HolePlan* plan = computer.study(jobs, trial, trial.def().first_stage, monitor);
        if (plan == nullptr) break;
        const auto share = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(rating.skills.size());
        };
        const book::HolePlays played = book::play_hole(jobs, computer, trial, plan->tee, Rating::plays,
                                                       monitor.part(share(skill), share(skill + 1)));
        Rating::AtSkill& result = rating.skills.at(skill) = {played.mean_throws(), played.penalty_share()};
        for (const book::HolePlays::Play& play : std::span(played.plays).first(Rating::drawn_plays))
            result.paths_m.insert(result.paths_m.end(), play.paths_m.begin(), play.paths_m.end());
    }
    return rating;
}

} // namespace updraft::editor
