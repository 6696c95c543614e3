// A stand-in for a person who swings. docs/games.md gives what these players score.
#pragma once

#include "core/random.hpp"
#include "match/adviser.hpp"
#include "match/computer.hpp"
#include "match/person_seat.hpp"
#include "support/jobs.hpp"

#include <optional>

namespace updraft::test {

// These are standard deviations of the error in letting go of the key.
constexpr double good_timing_s = 0.025;
constexpr double fair_timing_s = 0.055;

// Someone who chooses does as the caddie would, with these errors as standard deviations.
struct Judgement {
    double wind_share; // They misread the wind by this share of its speed.
    double aim_deg;    // A putt, which has a ring to aim by, is off by a third as much.
    double power_share;
};
constexpr Judgement good_judgement{0.2, 1, 0.015};
constexpr Judgement middling_judgement{0.45, 2.5, 0.04};

class ScriptedPlayer {
public:
    // With no judgement, the player throws whatever each turn starts with. Use one on one course, in one
    // wind.
    ScriptedPlayer(double timing_s, std::optional<Judgement> judgement, std::uint64_t seed = 1)
        : timing_s_(timing_s), judgement_(judgement), random_(seed) {}

    match::Match play(match::Match match) {
        const match::Bodies bodies = match::peoples_bodies(match, {});
        while (const std::optional<match::Turn> turn = match.turn()) {
            Throw setup = meant(match, *turn, bodies);
            game::Swing swing{.late_s = timing_s_ * random_.normal()};
            if (const ThrowingLine* line = match.mode().foul_line(match.course())) {
                swing.run_share = match::RunUp::share_at(match::RunUp::mark_s + swing.late_s);
                setup.from_m = match::RunUp{*line}.place_m(swing.run_share);
            }
            const Ability ability = match.ability_of(0);
            setup.release = game::swung(within_reach(setup.release, *setup.body, ability), *setup.body,
                                        ability, swing, turn->putt_m(*setup.body));
            match.add(match.mode().judge(match, *turn, record(Flight(setup))));
        }
        return match;
    }

private:
    Throw meant(const match::Match& match, const match::Turn& turn, const match::Bodies& bodies) {
        if (!judgement_) {
            Throw setup =
                match::bare_throw(match, turn, bodies.at(match.mode().suitable_body(match, turn, bodies)));
            setup.release = match.mode().opening_release(match, turn, setup);
            return setup;
        }
        if (!planner_) {
            Thrower thrower = match::advised_thrower(match, false);
            thrower.wind_error_share = judgement_->wind_share;
            planner_.emplace(thrower, bodies, caddie::Care::Middling);
        }
        Throw setup = planner_->plan_throw(test_jobs(), match, turn);
        const double share = turn.is_putt() ? 1 / 3.0 : 1;
        setup.release.heading_deg += share * judgement_->aim_deg * random_.normal();
        setup.release.launch_deg += share * judgement_->aim_deg * random_.normal();
        setup.release.speed_mps *= 1 + share * judgement_->power_share * random_.normal();
        return setup;
    }

    double timing_s_;
    std::optional<Judgement> judgement_;
    QuickRandom random_;
    std::optional<match::Computer> planner_;
};

} // namespace updraft::test
