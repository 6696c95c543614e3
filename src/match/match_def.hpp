// All that is settled before a match begins.
#pragma once

#include "game/swing.hpp"
#include "match/modes/modes.hpp"
#include "match/ruling.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft::match {

struct Challenge;

// Someone's finished game, to play against. It is what was ruled, so it holds whatever the physics becomes.
struct Ghost {
    struct Throw {
        Call call = Call::InPlay;
        glm::dvec2 offset_m{}; // The ruling's place is this far from the turn's target.
        double score = 0;
        std::optional<RuledThrow> thrown;

        bool operator==(const Throw&) const = default;
    };

    std::string name;
    std::vector<Throw> throws;

    bool operator==(const Ghost&) const = default;
};

struct MeanWind {
    double speed_mps = 0;
    double from_deg = 0;

    bool operator==(const MeanWind&) const = default;
};

// What a player has won on the tour. It replaces their own arm and bag, there and against a ghost from there.
struct TourKit {
    double arm_rating = 0;
    std::vector<int> prize_events; // The player carries the discs of these events.

    bool operator==(const TourKit&) const = default;
};

// A match's place on the tour.
struct TourEntry {
    int season = 0;
    int event = 0;
    int division = 0;
    // Each rival's throws on each hole. This is the one part of a definition that grows, as the rivals
    // finish.
    std::vector<std::vector<int>> field;

    bool operator==(const TourEntry&) const = default;
};

enum class MatchKind { Usual, Practice, Daily, Ghost };

struct MatchDef {
    static constexpr int most_players = 4;

    const Mode* mode = &golf();
    Skill skill = Skill::Amateur; // All the people play at this skill.
    std::uint32_t seed = 0;       // This picks the scatter and the gusts.
    int people = 1; // People come first in the order, then the computer's players, and then a ghost.
    int computers = 0;
    int first_stage = 0; // A stage is a hole, or a round of attempts.
    game::Controls controls = game::Controls::Assisted;
    std::vector<std::string> names;     // A person whose name is missing or empty gets the usual one.
    std::vector<Skill> computer_skills; // A computer with none plays at the people's skill.
    std::optional<MeanWind> wind;       // This replaces the world's wind.
    std::string day;                    // A daily round has a date, such as "2026-03-14".
    std::optional<Ghost> ghost;
    bool is_trial = false; // The editor's trial plays only the first stage, and leaves no record.
    // The caddie's advice is rationed in a rated game, and free in a casual one. Games of earlier releases
    // had free advice, and so are casual.
    bool is_rated = false;
    std::optional<TourKit> kit;
    std::shared_ptr<const Challenge> challenge;
    std::optional<TourEntry> tour;

    int throwers() const { return people + computers; }
    int players() const { return throwers() + (ghost ? 1 : 0); }
    std::string player_name(int player) const;
    MatchKind kind() const {
        if (ghost) return MatchKind::Ghost;
        if (!day.empty()) return MatchKind::Daily;
        return first_stage > 0 ? MatchKind::Practice : MatchKind::Usual;
    }
    bool operator==(const MatchDef&) const = default;
};

} // namespace updraft::match
