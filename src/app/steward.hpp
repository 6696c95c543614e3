// Starts and ends scored games, and keeps their records.
#pragma once

#include "app/messages.hpp"
#include "game/club.hpp"
#include "saves/store.hpp"

#include <cstdint>
#include <optional>

namespace updraft::app {

class Steward {
public:
    Steward(game::Game& game, saves::Store& store, const saves::Settings& settings, Messages& messages,
            std::optional<std::uint32_t> seed);

    const game::Club& club() const { return club_; }
    // No throw may be in the air. Throws InputError if the world has no grounds for the match.
    void apply(const game::ClubCommand& command);
    // Call it when the settings name the other throwing hand.
    void change_hand();
    void note(const game::ThrowEnded& ended);
    void advance(double frame_s);

private:
    void handle(const game::Invitation& invitation);
    void handle(const game::ResumeMatch& command);
    void handle(const game::LeaveMatch& command);
    void handle(const game::Lineup& lineup) { club_.lineup = lineup; }
    void start(sport::Match match);

    game::Game& game_;
    saves::Store& store_;
    const saves::Settings& settings_;
    std::optional<std::uint32_t> seed_; // Without one, each match is new.
    game::Club club_;
};

} // namespace updraft::app
