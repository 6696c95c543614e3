// Spear targets: two throws at each of three sets of rings, for the sum of their points.
#include "core/geometry.hpp"
#include "match/planner.hpp"
#include "match/series.hpp"
#include "search/guess.hpp"
#include "world/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace updraft::match {
namespace {

// A heavy spear comes down tip first only if the thrower turns it over.
Release default_spear(Throw setup, Skill skill, const glm::dvec2& target_m) {
    constexpr double launch_deg = 28;
    const Body& spear = *setup.body;
    const auto release_at = [&](double speed_mps) {
        const double aloft_s = 2 * speed_mps * sin_deg(launch_deg) / Air().gravity_mps2 + 0.15;
        return Release{.speed_mps = speed_mps,
                       .heading_deg = heading_deg_of(target_m - setup.from_m),
                       .launch_deg = launch_deg,
                       .pitch_rate_dps = -2.2 * launch_deg / aloft_s,
                       .height_m = spear.def().release.height_m,
                       .style = setup.release.style};
    };
    const Variation speed{"speed", 2, top_speed_mps(skill, spear),
                          [&](Throw& trial, double speed_mps) { trial.release = release_at(speed_mps); }};
    setup.air.wind_mps = 0;
    // The tip lands about where the centre would have come down.
    return search::guess_release(setup, {.target_m = target_m, .speed = speed, .halvings = 9});
}

class Targets final : public Series {
public:
    Targets()
        : Series({.name = "targets",
                  .title = "Spear targets",
                  .stage_word = "Throw",
                  .body_names = std::vector<std::string>{"spear"},
                  .uses_own_bag = false,
                  .has_caddie = false,
                  .repeats_last_throw = true,
                  .target_label_height_m = std::optional(0.6),
                  .scorecard_columns = attempts,
                  .stages_per_column = 1}) {}

    int stage_count(const Course& course) const override { return course.range ? attempts : 0; }

    std::optional<int> stage_at(const Course& course, const glm::dvec2& place_m) const override {
        const bool is_near = course.range && glm::distance(place_m, course.range->place_m) < starting_reach_m;
        return is_near ? std::optional(0) : std::nullopt;
    }

    Turn turn_of(const Match& match, int player, int stage) const override {
        const ThrowingLine& range = match.course().range.value();
        return {player, stage, range.place_m, fields::target_place_m(range, stage / 2)};
    }

    Ruling judge(const Match& /*match*/, const Turn& turn, const FlightRecord& flight) const override {
        const glm::dvec2 mark_m = tip_mark_m(flight);
        if (!flight.result.tip_first) return {turn.player, turn.stage, Call::NotTipFirst, mark_m, 0};
        const double rings_out = std::floor(glm::distance(mark_m, turn.target_m) / fields::ring_width_m);
        return {turn.player, turn.stage, Call::Fair, mark_m, std::max(fields::ring_count - rings_out, 0.0)};
    }

    Release default_release(const Match& match, const Turn& turn, const Throw& base) const override {
        return default_spear(base, match.skill_of(turn.player), turn.target_m);
    }

    // A person starts off the mark, since a spear hardly feels the wind and the default would leave nothing
    // to do.
    Release opening_release(const Match& match, const Turn& turn, const Throw& base) const override {
        Release release = default_release(match, turn, base);
        release.heading_deg = match.course().range.value().heading_deg;
        release.speed_mps *= 1.1;
        return release;
    }

    void propose_throws(const Match& /*match*/, const Turn& /*turn*/, Planner& planner) const override {
        planner.add_throws_to_target(planner.add_default());
    }

    // The distance ranks throws that score alike.
    double cost_of(const Match& /*match*/, const Turn& turn, const Ruling& ruling) const override {
        return 0.1 * glm::distance(ruling.place_m, turn.target_m) - ruling.score;
    }

    Announcement ruling_words(const Match& /*match*/, const Turn& turn, const Ruling& ruling,
                              Units units) const override {
        if (ruling.call != Call::Fair) return {"Foul", not_tip_first};
        return {standing_words(ruling.score, units),
                length_text(glm::distance(ruling.place_m, turn.target_m), units, 1) + " from the middle"};
    }

    std::string standing_words(double standing, Units /*units*/) const override {
        return fmt::format("{} point{}", standing, standing == 1 ? "" : "s");
    }

    ScoreRow player_row(const ScoreSheet& sheet, int player, Units /*units*/) const override {
        const auto cell = [](double points) {
            return ScoreCell{fmt::to_string(points), points == fields::ring_count ? 1 : 0};
        };
        return {"", attempt_cells(sheet, player, cell), fmt::to_string(sheet.players.at(player).standing)};
    }

    std::string tip(const Match& /*match*/, const Turn& turn) const override {
        return turn.stage > 0 ? "" : "Aim at the marked rings, and judge the speed. The gold scores five.";
    }
};

} // namespace

const Mode& targets() {
    static const Targets mode;
    return mode;
}

} // namespace updraft::match
