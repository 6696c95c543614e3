// Personal bests, the history of finished matches, and matches that are not finished.
#pragma once

#include "formats/units.hpp"
#include "match/match.hpp"
#include "match/score_row.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft::match {

// A course in a world, as it was laid out.
struct Venue {
    std::string name;
    std::string layout; // As `layout_of` gives it. The first release kept none.

    // A record with no layout counts for any, until a game is played there.
    bool is(const Venue& other) const {
        return name == other.name && (layout.empty() || layout == other.layout);
    }
    bool operator==(const Venue&) const = default;
};

Venue venue_of(const World& world);

struct Best {
    Venue venue;
    const Mode* mode;
    Skill skill;
    double standing; // As in Match.
    game::Controls controls = game::Controls::Assisted;

    bool operator==(const Best&) const = default;
};

struct Unfinished {
    Venue venue;
    MatchDef def;
    std::vector<Ruling> rulings;

    // Where it would go on. If the course has changed since, where it stopped.
    int next_stage(const std::shared_ptr<const World>& world) const;

    bool operator==(const Unfinished&) const = default;
};

// One person's finished match.
struct PastRound {
    std::string time; // As `local_date_and_time` gives it.
    std::string player;
    Best result;
    int first_stage = 0;
    std::string day; // Of a daily round.
    std::vector<Tally> tallies;
    std::string code; // For its ghost.

    bool operator==(const PastRound&) const = default;
};

std::vector<PastRound> past_rounds_of(const Match& match, const std::string& time, Units units);

struct Records {
    static constexpr std::size_t most_past_rounds = 500;

    std::vector<Best> bests;
    std::vector<Unfinished> unfinished; // At most one for each venue, sport and kind.
    std::vector<PastRound> history;     // The latest is last.

    // Keeps a match as it stands. True if it has just ended, whole, with a person's best. Only one in the
    // world's own wind can be that.
    bool note(const Match& match);
    // One that is there already is not added again. Past the limit, the oldest goes.
    void remember(const PastRound& round);
    bool offer(const Best& best);
    std::optional<double> best(const Venue& venue, const Mode* mode, Skill skill,
                               game::Controls controls) const;
    const Unfinished* find_unfinished(const Venue& venue, const Mode* mode, MatchKind kind) const;

    bool operator==(const Records&) const = default;
};

// Where records are kept from one run to the next.
class RecordStore {
public:
    // Replaces them with those that are kept, if there are any.
    virtual void refresh(Records& records) = 0;
    // Refreshes, edits and saves them, in one step that another window cannot come between.
    virtual void change(Records& records, const std::function<void(Records&)>& edit) = 0;

protected:
    ~RecordStore() = default;
};

} // namespace updraft::match
