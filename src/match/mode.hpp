// All that sets one sport apart from another. Nothing else asks which sport a match is of.
#pragma once

#include "core/required.hpp"
#include "formats/units.hpp"
#include "match/match.hpp"
#include "match/score_sheet.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft::match {

class Planner;

using Bodies = std::vector<std::shared_ptr<const Body>>;

struct ModeTraits {
    Required<const char*> name; // The records file holds this name, so it never changes.
    Required<const char*> title;
    Required<const char*> stage_word;
    Required<std::vector<std::string>> body_names;
    Required<bool> uses_own_bag; // People throw their own discs, in place of those.
    // A person starts from a plain throw, sees its usual flight, and may ask the caddie.
    Required<bool> has_caddie;
    Required<bool> repeats_last_throw; // A player's turn starts from what they last meant to throw.
    Required<std::optional<double>> target_label_height_m; // A mode with no one target has none.
    Required<int> scorecard_columns; // Further columns go on another block. With 0 there is no card.
    Required<int> stages_per_column;
};

// The two lines that announce a ruling or a turn.
struct Announcement {
    std::string headline;
    std::string detail;
};

// A mode holds no state: all of that is in the Match.
class Mode {
public:
    explicit Mode(ModeTraits mode_traits) : traits(std::move(mode_traits)) {}
    virtual ~Mode() = default;

    // Grounds.

    // Returns 0 if the course has no grounds for this sport.
    virtual int stage_count(const Course& course) const = 0;
    // Returns the stage from which someone who stands here can start.
    virtual std::optional<int> stage_at(const Course& course, const glm::dvec2& place_m) const = 0;
    // Returns the hole that a stage is played on, or null if the sport has no holes.
    virtual const Hole* hole(const Course& course, int stage) const = 0;
    // Returns a line that the thrower may walk up to, and must stay behind; a swing runs up to it. If null,
    // throws are from the lie.
    virtual const ThrowingLine* foul_line(const Course& course) const = 0;

    // Rules.

    virtual Turn turn_of(const Match& match, int player, int stage) const = 0;
    // The unfinished player with the highest priority throws next. In a tie, the first of them does.
    virtual double turn_priority(const Match& match, const Turn& turn) const = 0;
    virtual Ruling judge(const Match& match, const Turn& turn, const FlightRecord& flight) const = 0;
    // Returns a player's result over the stages that they have finished.
    virtual double standing(const Match& match, int player) const = 0;
    // Higher is better, and later figures break ties.
    virtual std::vector<double> merit(const Match& match, int player) const = 0;
    virtual bool beats(double standing, std::optional<double> best) const = 0;

    // The throws that a turn starts from.

    // Returns an index into `bodies`.
    virtual std::size_t suitable_body(const Match& match, const Turn& turn, const Bodies& bodies) const = 0;
    // Both return a release for the body, the place, the air and the hand of `base`. The default is the
    // computer's first thought, and a person is handed the opening one.
    virtual Release default_release(const Match& match, const Turn& turn, const Throw& base) const = 0;
    virtual Release opening_release(const Match& match, const Turn& turn, const Throw& base) const = 0;

    // The computer's player.

    virtual void propose_throws(const Match& match, const Turn& turn, Planner& planner) const = 0;
    // The computer chooses the throw whose rulings cost least.
    virtual double cost_of(const Match& match, const Turn& turn, const Ruling& ruling) const = 0;

    // Words.

    virtual Announcement turn_words(const Match& match, const Turn& turn) const = 0;
    virtual Announcement ruling_words(const Match& match, const Turn& turn, const Ruling& ruling,
                                      Units units) const = 0;
    virtual std::string standing_words(double standing, Units units) const = 0;
    // These two return the scorecard's rows above the players', and a player's own without its name.
    virtual std::vector<ScoreRow> heading_rows(const ScoreSheet& sheet, Units units) const = 0;
    virtual ScoreRow player_row(const ScoreSheet& sheet, int player, Units units) const = 0;
    // Returns the counts that the history keeps.
    virtual std::vector<Tally> tallies(const Match& match, int player, Units units) const = 0;
    // Returns advice before a throw, or nothing.
    virtual std::string tip(const Match& match, const Turn& turn) const = 0;

    const ModeTraits traits;
};

// A player who stands this near a tee or a line can start there.
constexpr double starting_reach_m = 4;

} // namespace updraft::match
