// The putting drill: three putts from each of six distances, each from another side of the first basket.
#include "core/geometry.hpp"
#include "match/modes/golf_shots.hpp"
#include "match/planner.hpp"
#include "match/series.hpp"

#include <fmt/format.h>

#include <array>

namespace updraft::match {
namespace {

constexpr std::array drill_distances_m{3.0, 4.0, 5.0, 6.0, 8.0, 10.0};
constexpr int putts_each = 3;
constexpr int drill_putts = putts_each * drill_distances_m.size();

// Returns the first place, going round the basket, that is dry and has no trunk or rock in it.
glm::dvec2 putting_place_m(const World& world, const glm::dvec2& basket_m, int stage) {
    const auto place_at = [&](int steps) {
        return basket_m + glm::dvec2(direction_of(130.0 * stage + 15.0 * steps)) *
                              drill_distances_m.at(stage / putts_each);
    };
    for (int steps = 0; steps < 24; ++steps)
        if (const glm::dvec2 place_m = place_at(steps);
            world.surface(place_m) != Surface::Water && world.standing_room_m(place_m, 0.5) == place_m)
            return place_m;
    return place_at(0);
}

// Counts the putts made (x) and attempted (y) from one distance.
glm::ivec2 makes_from(const ScoreSheet& sheet, int player, std::size_t distance) {
    glm::ivec2 count(0);
    for (int putt = 0; putt < putts_each; ++putt)
        if (const std::optional<double>* score =
                sheet.entry(player, putts_each * static_cast<int>(distance) + putt))
            count += glm::ivec2(score->has_value() ? 1 : 0, 1);
    return count;
}

class Putting final : public Series {
public:
    Putting()
        : Series({.name = "putting",
                  .title = "Putting drill",
                  .stage_word = "Putt",
                  .body_names = std::vector<std::string>{"putter"},
                  .uses_own_bag = true,
                  .has_caddie = true,
                  .repeats_last_throw = false,
                  .target_label_height_m = std::optional(2.4),
                  .scorecard_columns = static_cast<int>(drill_distances_m.size()),
                  .stages_per_column = putts_each}) {}

    int stage_count(const Course& course) const override { return course.holes.empty() ? 0 : drill_putts; }
    std::optional<int> stage_at(const Course& /*course*/, const glm::dvec2& /*place_m*/) const override {
        return std::nullopt;
    }

    Turn turn_of(const Match& match, int player, int stage) const override {
        const glm::dvec2& basket_m = match.course().holes.front().basket_m();
        return {player, stage, putting_place_m(*match.world(), basket_m, stage), basket_m};
    }

    Ruling judge(const Match& /*match*/, const Turn& turn, const FlightRecord& flight) const override {
        const glm::dvec2 place_m = flight.samples.back().state.position_m;
        const bool is_made = turn.is_holed_by(flight);
        return {turn.player, turn.stage, is_made ? Call::Holed : Call::Missed, place_m, is_made ? 1.0 : 0.0};
    }

    std::size_t suitable_body(const Match& /*match*/, const Turn& turn, const Bodies& bodies) const override {
        return plain_disc(turn, bodies);
    }

    Release opening_release(const Match& match, const Turn& turn, const Throw& base) const override {
        return plain_release(match, turn, base);
    }

    Release default_release(const Match& match, const Turn& turn, const Throw& base) const override {
        return suggested_putt(match, turn, base);
    }

    void propose_throws(const Match& /*match*/, const Turn& /*turn*/, Planner& planner) const override {
        planner.add_default();
    }

    Announcement ruling_words(const Match& /*match*/, const Turn& /*turn*/, const Ruling& ruling,
                              Units /*units*/) const override {
        return {ruling.call == Call::Holed ? "Made" : "Missed", ""};
    }

    std::string standing_words(double standing, Units /*units*/) const override {
        return fmt::format("{} made", standing);
    }

    std::vector<ScoreRow> heading_rows(const ScoreSheet& /*sheet*/, Units units) const override {
        ScoreRow row{"From", {}, "Made"};
        for (const double distance_m : drill_distances_m)
            row.cells.push_back({length_text(distance_m, units, 0)});
        return {row};
    }

    ScoreRow player_row(const ScoreSheet& sheet, int player, Units /*units*/) const override {
        ScoreRow row;
        glm::ivec2 total(0);
        for (std::size_t distance = 0; distance < drill_distances_m.size(); ++distance) {
            const glm::ivec2 count = makes_from(sheet, player, distance);
            row.cells.push_back(
                {count.y > 0 ? fmt::format("{}/{}", count.x, count.y) : "", count.x == putts_each ? 1 : 0});
            total += count;
        }
        row.total = fmt::format("{}/{}", total.x, total.y);
        return row;
    }

    std::vector<Tally> tallies(const Match& match, int player, Units units) const override {
        const ScoreSheet sheet = sheet_of(match);
        std::vector<Tally> counts;
        for (std::size_t distance = 0; distance < drill_distances_m.size(); ++distance) {
            const glm::ivec2 count = makes_from(sheet, player, distance);
            counts.push_back(
                {"From " + length_text(drill_distances_m.at(distance), units, 0), count.x, count.y});
        }
        return counts;
    }

    std::string tip(const Match& /*match*/, const Turn& turn) const override {
        return turn.stage < 2 ? putting_tip : "";
    }
};

} // namespace

const Mode& putting() {
    static const Putting mode;
    return mode;
}

} // namespace updraft::match
