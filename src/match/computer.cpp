#include "match/computer.hpp"

#include "match/mode.hpp"
#include "match/planner.hpp"
#include "physics/bodies/body_traits.hpp"
#include "search/arm.hpp"

#include <utility>

namespace updraft::match {

const Computer::HolePlan* Computer::study(JobSystem& jobs, const Match& match, int stage,
                                          const ProgressMonitor& monitor) {
    if (const auto known = plans_.find(stage); known != plans_.end()) return &known->second;
    if (!repertoire_) {
        caddie::Repertoire repertoire(jobs, thrower_, bodies_, monitor);
        if (monitor.should_stop()) return nullptr;
        repertoire_ = std::move(repertoire);
    }
    const Hole& hole = match.course().holes.at(stage);
    caddie::LieMap lies(jobs, *match.world(), hole, *repertoire_, match.air(), monitor);
    const caddie::Shot tee = caddie::find_shot(
        {jobs, *repertoire_, match.world(), hole, lies, match.air(), hole.tee_m(), monitor}, tee_care_);
    if (monitor.should_stop()) return nullptr;
    return &plans_.emplace(stage, HolePlan{std::move(lies), tee}).first->second;
}

caddie::Situation Computer::situation(JobSystem& jobs, const Match& match, const Turn& turn,
                                      const ProgressMonitor& monitor) const {
    return {jobs,
            repertoire_.value(),
            match.world(),
            match.course().holes.at(turn.stage),
            plans_.at(turn.stage).lies,
            match.air(),
            turn.from_m,
            monitor};
}

// The complement keeps the guess apart from the draw of the throw's own scatter.
Air Computer::air_as_read(const Match& match) const {
    return caddie::air_as_read(match.air(), thrower_.wind_error_share, ~match.draw());
}

Throw Computer::as_aimed(const Match& match, const Turn& turn, const caddie::Shot& shot) const {
    Throw setup = bare_throw(match, turn, bodies_.at(shot.disc));
    setup.release = shot.release;
    setup.air.gust = 0;
    setup.release = caddie::misjudged(setup, air_as_read(match), thrower_);
    setup.air = match.air();
    return setup;
}

Throw Computer::plan_throw(JobSystem& jobs, const Match& match, const Turn& turn,
                           const ProgressMonitor& monitor) {
    const Mode& mode = match.mode();
    if (const Hole* hole = mode.hole(match.course(), turn.stage); hole != nullptr && !turn.is_putt()) {
        const HolePlan* plan = study(jobs, match, turn.stage, monitor);
        if (plan == nullptr) return {};
        return as_aimed(match, turn,
                        turn.from_m == hole->tee_m()
                            ? plan->tee
                            : find_shot(situation(jobs, match, turn, monitor), caddie::Care::Brief));
    }
    Planner planner(jobs, match, turn, bodies_.at(mode.suitable_body(match, turn, bodies_)),
                    air_as_read(match), monitor);
    mode.propose_throws(match, turn, planner);
    Throw meant = planner.choose();
    meant.air = match.air();
    return meant;
}

FlightRecord Computer::play(Match& match, const Turn& turn, Throw setup) const {
    const Release meant = setup.release;
    if (traits_of(*setup.body).can_be_holed)
        setup.release = thrower_.spread_of(meant, turn.is_putt()).attempt(meant, match.draw());
    else
        setup.release = as_thrown(meant, *setup.body, match.skill_of(turn.player), match.draw());
    FlightRecord flight = record(Flight(setup));
    match.add(match.mode().judge(match, turn, flight));
    return flight;
}

FlightRecord Computer::play_shot(Match& match, const caddie::Shot& shot) const {
    const Turn turn = match.turn().value();
    return play(match, turn, as_aimed(match, turn, shot));
}

void Computer::play_out(JobSystem& jobs, Match& match, const Watcher& watch, const ProgressMonitor& monitor) {
    while (const std::optional<Turn> turn = match.turn()) {
        const Throw meant = plan_throw(jobs, match, *turn, monitor);
        if (monitor.should_stop()) return;
        const FlightRecord flight = play(match, *turn, meant);
        if (watch) watch(flight);
    }
}

} // namespace updraft::match
