// A scored game, as the list of its rulings. Whose turn it is, and every score, follows from that list.
#pragma once

#include "match/match_def.hpp"
#include "search/arm.hpp"

#include <updraft/flight.hpp>
#include <updraft/range.hpp>
#include <updraft/skill.hpp>
#include <updraft/world.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft::match {

struct Turn {
    int player = 0;
    int stage = 0;
    glm::dvec2 from_m{};
    glm::dvec2 target_m{}; // This is the basket, the rings, or a place far down the sector.
    int throws_so_far = 0; // The count is for this hole, and includes penalties.

    // Returns the throw's moment in the gusts. To be fair, it is the same for everyone's first throw on a
    // hole, and so on, however long they aim.
    double gust_time_s() const { return 1000.0 * stage + 60.0 * throws_so_far; }
    // Returns whether a disc that is thrown from here is putted.
    bool is_putt() const { return glm::distance(from_m, target_m) < longest_putt_m; }
    // Returns the length of the putt if this body is putted from here, and otherwise 0.
    double putt_m(const Body& body) const;
    // A disc may end in another hole's basket, which does not count.
    bool is_holed_by(const FlightRecord& flight) const;
};

inline constexpr std::array<const char*, MatchDef::most_players> computer_names{"Kestrel", "Puffin", "Falcon",
                                                                                "Swift"};

// A player asked the caddie after this many of the match's rulings.
struct Ask {
    int player = 0;
    int rulings = 0;

    bool operator==(const Ask&) const = default;
};

class Match {
public:
    static constexpr int rated_asks = 3;

    // Throws InputError if the world has no grounds for it, or the rulings are not those of such a match.
    Match(const MatchDef& def, std::shared_ptr<const World> world, const std::vector<Ruling>& rulings = {},
          std::vector<Ask> asks = {});

    // Returns the mode's ruling, with the throw that it is on.
    Ruling ruling_on(const Turn& turn, const FlightRecord& flight) const;
    // Throws InputError if it is out of turn.
    void add(const Ruling& ruling);
    void add_rival(std::vector<int> throws) { def_.tour.value().field.push_back(std::move(throws)); }
    // Returns false if the player has no advice left. Asking again before the same throw is free.
    bool ask_caddie(int player);
    // Returns nothing if the advice is free.
    std::optional<int> asks_left(int player) const;
    const std::vector<Ask>& asks() const { return asks_; }

    const MatchDef& def() const { return def_; }
    const Mode& mode() const { return *def_.mode; }
    const std::shared_ptr<const World>& world() const { return world_; }
    const Course& course() const { return world_->def().course; }
    const std::vector<Ruling>& rulings() const { return rulings_; }
    // Returns all of the ghost's rulings. Those of a stage join the rulings when everyone else has finished
    // it.
    const std::vector<Ruling>& ghost_rulings() const { return ghost_rulings_; }
    // Returns the ghost's result over the whole match.
    double ghost_standing() const { return ghost_standing_; }
    int stage_count() const;
    bool is_computer(int player) const { return player >= def_.people && player < def_.throwers(); }
    Skill skill_of(int player) const;
    Ability ability_of(int player) const;
    // Returns the scatter of an assisted throw.
    Spread spread_of(const Turn& turn, const Body& body, const Release& meant) const;
    std::string player_name(int player) const { return def_.player_name(player); }

    // Returns nothing once the match is over.
    std::optional<Turn> turn() const;
    // Picks the errors of the next throw.
    std::uint64_t draw() const { return (std::uint64_t{def_.seed} << 20U) + 2 * rulings_.size(); }
    Air air() const;

    // Returns the player's latest ruling in that stage.
    const Ruling* last_ruling(int player, int stage) const;
    // Returns nothing until the player has finished the stage.
    std::optional<double> score(int player, int stage) const;
    // Returns the sum of the player's rulings in that stage, finished or not.
    double score_so_far(int player, int stage) const;
    // Returns the player's result over the finished stages, in the mode's own measure.
    double standing(int player) const;
    // Returns the players who share the lead.
    std::vector<int> leaders() const;

private:
    void append(const Ruling& ruling);

    MatchDef def_;
    std::shared_ptr<const World> world_;
    std::vector<Ruling> rulings_;
    std::vector<Ruling> ghost_rulings_;
    double ghost_standing_ = 0;
    std::vector<Ask> asks_;
};

// Returns what cards and lists call a hole.
std::string hole_title(std::size_t index, const Hole& hole);

} // namespace updraft::match
