// The scored games' state, and what the player can ask of them.
#pragma once

#include "game/contest.hpp"
#include "sport/records.hpp"

#include <optional>
#include <variant>

namespace updraft::game {

// A tee, the runway or the range that the player stands by.
struct Invitation {
    sport::Sport sport;
    int first_stage = 0;
};

std::optional<Invitation> invitation_at(const Course& course, const glm::dvec2& place_m);

struct Lineup {
    int people = 1;
    int computers = 0;
};

struct Club {
    std::optional<Contest> contest;
    sport::Records records;
    Lineup lineup;

    bool is_new_best = false; // The contest has just ended with one.
};

struct ResumeMatch {
    sport::Sport sport;
};
struct LeaveMatch {};

using ClubCommand = std::variant<Invitation, ResumeMatch, LeaveMatch, Lineup>;

} // namespace updraft::game
