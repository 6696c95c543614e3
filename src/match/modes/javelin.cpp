// The javelin, by World Athletics' rules: the longest of six throws counts.
#include "core/geometry.hpp"
#include "match/planner.hpp"
#include "match/series.hpp"
#include "world/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace updraft::match {
namespace {

class Javelin final : public Series {
public:
    Javelin()
        : Series({.name = "javelin",
                  .title = "Javelin",
                  .stage_word = "Throw",
                  .body_names = std::vector<std::string>{"javelin"},
                  .uses_own_bag = false,
                  .has_caddie = false,
                  .repeats_last_throw = true,
                  .target_label_height_m = std::optional<double>(),
                  .scorecard_columns = attempts,
                  .stages_per_column = 1}) {}

    int stage_count(const Course& course) const override { return course.javelin ? attempts : 0; }

    std::optional<int> stage_at(const Course& course, const glm::dvec2& place_m) const override {
        if (!course.javelin) return std::nullopt;
        const glm::dvec2 on_runway_m = nearest_on_segment(course.javelin->at_m(-fields::runway_length_m),
                                                          course.javelin->place_m, place_m);
        return glm::distance(place_m, on_runway_m) < starting_reach_m ? std::optional(0) : std::nullopt;
    }

    const ThrowingLine* foul_line(const Course& course) const override { return &course.javelin.value(); }

    Turn turn_of(const Match& match, int player, int stage) const override {
        const ThrowingLine& line = *foul_line(match.course());
        return {player, stage, line.at_m(-1), line.at_m(60)};
    }

    Ruling judge(const Match& match, const Turn& turn, const FlightRecord& flight) const override {
        const ThrowingLine& line = *foul_line(match.course());
        const ThrowingLine arc_centre{line.at_m(-fields::arc_radius_m), line.heading_deg};
        Ruling ruling{turn.player, turn.stage, Call::Fair, tip_mark_m(flight), 0};
        const glm::dvec2 foot_m = arc_centre.ahead_and_right_m(flight.setup.from_m);
        const glm::dvec2 mark_m = arc_centre.ahead_and_right_m(ruling.place_m);
        if (std::abs(foot_m.y) >= fields::runway_width_m / 2 ||
            (foot_m.x > 0 && glm::length(foot_m) >= fields::arc_radius_m))
            ruling.call = Call::FootFault;
        else if (!flight.result.tip_first)
            ruling.call = Call::NotTipFirst;
        else if (glm::degrees(std::abs(std::atan2(mark_m.y, mark_m.x))) >= fields::sector_deg / 2 ||
                 glm::length(mark_m) <= fields::arc_radius_m)
            ruling.call = Call::OutOfSector;
        else
            ruling.score = std::floor((glm::length(mark_m) - fields::arc_radius_m) * 100) / 100;
        return ruling;
    }

    double standing(const Match& match, int player) const override { return merit(match, player).front(); }

    // The merit lists the throws from the longest down, so that a tie goes to the next best.
    std::vector<double> merit(const Match& match, int player) const override {
        std::vector<double> lengths_m(attempts);
        for (int stage = 0; stage < attempts; ++stage) lengths_m[stage] = match.score_so_far(player, stage);
        std::ranges::sort(lengths_m, std::greater());
        return lengths_m;
    }

    // The default is short of full power, so that there is a choice between distance and control.
    Release default_release(const Match& match, const Turn& turn, const Throw& base) const override {
        Release release = base.body->def().release;
        release.style = base.release.style;
        release.speed_mps = std::round(0.85 * top_speed_mps(match.skill_of(turn.player), *base.body));
        release.heading_deg = heading_deg_of(turn.target_m - turn.from_m);
        return release;
    }

    void propose_throws(const Match& /*match*/, const Turn& /*turn*/, Planner& planner) const override {
        planner.add_solutions(planner.add_default(), {.effort = 0.05, .tip_first = true}, 0);
    }

    Announcement ruling_words(const Match& /*match*/, const Turn& /*turn*/, const Ruling& ruling,
                              Units units) const override {
        if (ruling.call == Call::Fair) return {standing_words(ruling.score, units), ""};
        if (ruling.call == Call::FootFault) return {"Foul", "Thrown from over the line, or off the runway"};
        return {"Foul", ruling.call == Call::OutOfSector ? "It came down outside the sector" : not_tip_first};
    }

    std::string standing_words(double standing, Units units) const override {
        return standing > 0 ? length_text(standing, units, 2) : "no mark";
    }

    ScoreRow player_row(const ScoreSheet& sheet, int player, Units units) const override {
        const double best_m = sheet.players.at(player).standing;
        const auto cell = [&](double length_m) {
            const std::string words = standing_words(length_m, units);
            return ScoreCell{words.substr(0, words.find(' ')), length_m == best_m ? 1 : 0};
        };
        return {"", attempt_cells(sheet, player, cell), best_m > 0 ? standing_words(best_m, units) : ""};
    }

    std::string tip(const Match& match, const Turn& turn) const override {
        if (turn.stage > 0) return "";
        return fmt::format("More speed goes further, but {}. The tip must land first, inside the lines.",
                           match.def().controls == game::Controls::Swing ? "narrows the window"
                                                                         : "strays more");
    }

protected:
    const char* total_word() const override { return "Best"; }
};

} // namespace

const Mode& javelin() {
    static const Javelin mode;
    return mode;
}

} // namespace updraft::match
