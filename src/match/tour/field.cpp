#include "match/tour/field.hpp"

#include "match/computer.hpp"
#include "match/tour/events.hpp"

namespace updraft::match {

std::vector<int> play_next_rival(JobSystem& jobs, const Match& event, const ProgressMonitor& monitor) {
    const TourEntry& entry = event.def().tour.value();
    const std::size_t rival = entry.field.size();
    Match round({.seed = event.def().seed + 1 + static_cast<std::uint32_t>(rival),
                 .people = 0,
                 .computers = 1,
                 .wind = event.def().wind},
                event.world());
    // A whole field must finish while the player is on the first holes, so its search is brief.
    Computer(rated_thrower(rival_rating(rival, entry.division)), bodies_for(golf()), caddie::Care::Brief)
        .play_out(jobs, round, {}, monitor);
    std::vector<int> throws(round.stage_count());
    for (int stage = 0; stage < round.stage_count(); ++stage)
        throws[stage] = static_cast<int>(round.score_so_far(0, stage));
    return throws;
}

} // namespace updraft::match
