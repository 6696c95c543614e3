#include "match/computer.hpp"

#include "match/mode.hpp"
#include "match/planner.hpp"
#include "search/arm.hpp"

namespace updraft::match {

Throw plan_throw(JobSystem& jobs, const Match& match, const Turn& turn, const Bodies& bodies,
                 const std::atomic<bool>* stop) {
    Planner planner(jobs, match, turn, bodies.at(match.mode().suitable_body(match, turn, bodies)), stop);
    match.mode().propose_throws(match, turn, planner);
    Throw meant = planner.choose();
    meant.air = match.air();
    return meant;
}

void play_out(JobSystem& jobs, Match& match, const std::function<void(const FlightRecord&)>& watch) {
    const Bodies bodies = bodies_for(match.mode());
    while (const std::optional<Turn> turn = match.turn()) {
        Throw setup = plan_throw(jobs, match, *turn, bodies);
        setup.release = as_thrown(setup.release, *setup.body, match.skill_of(turn->player), match.draw());
        const FlightRecord flight = record(Flight(setup));
        match.add(match.mode().judge(match, *turn, flight));
        if (watch) watch(flight);
    }
}

} // namespace updraft::match
