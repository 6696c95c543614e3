// Personal bests, and matches that are not finished.
#pragma once

#include "sport/match.hpp"

#include <optional>
#include <string>
#include <vector>

namespace updraft::sport {

// A venue is a course in a world, by their names.
std::string venue_of(const World& world);

struct Best {
    std::string venue;
    Sport sport;
    Skill skill;
    double standing; // As in Match.

    bool operator==(const Best&) const = default;
};

struct Unfinished {
    std::string venue;
    MatchDef def;
    std::vector<Ruling> rulings;

    bool operator==(const Unfinished&) const = default;
};

struct Records {
    std::vector<Best> bests;
    std::vector<Unfinished> unfinished; // At most one for each venue and sport.

    // Keeps a match as it stands. True if it has just ended, whole, with a person's best.
    bool note(const Match& match);
    bool offer(const Best& best);
    std::optional<double> best(const std::string& venue, Sport sport, Skill skill) const;
    const Unfinished* find_unfinished(const std::string& venue, Sport sport) const;

    bool operator==(const Records&) const = default;
};

} // namespace updraft::sport
