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

ComputerSeat::ComputerSeat(const Match& match, game::Stance& stance, JobSystem& jobs)
    : Seat(match, stance, bodies_for(match.mode())), planner_(jobs) {}

void ComputerSeat::begin(const Turn& turn) {
    aimed_for_s_.reset();
    load(opening_throw(deal(turn), false));
    planner_.queue(
        [match = match(), turn, bodies = bodies()](JobSystem& jobs, const std::atomic<bool>& stop) {
            return plan_throw(jobs, match, turn, bodies, &stop);
        });
}

std::optional<PlayedThrow> ComputerSeat::update(double frame_s, bool is_hurried) {
    constexpr double wind_up_s = 0.8;
    constexpr double release_s = 1.4;
    if (aimed_for_s_) *aimed_for_s_ += frame_s;
    if (const std::optional<Throw> meant = planner_.poll()) {
        load(*meant);
        aimed_for_s_ = 0;
    }
    if (!aimed_for_s_) return std::nullopt;
    if (is_hurried || *aimed_for_s_ >= wind_up_s) stance().enter(game::Phase::Power);
    return is_hurried || *aimed_for_s_ >= release_s ? std::optional(play()) : std::nullopt;
}

} // namespace updraft::match
