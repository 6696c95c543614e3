// In a series the players take one attempt each, round after round, and the higher score is the better.
#pragma once

#include "formats/text.hpp"
#include "match/mode.hpp"

#include <fmt/format.h>

namespace updraft::match {

class Series : public Mode {
public:
    static constexpr int attempts = 6;

    using Mode::Mode;

    const Hole* hole(const Course& /*course*/, int /*stage*/) const override { return nullptr; }
    const ThrowingLine* foul_line(const Course& /*course*/) const override { return nullptr; }
    double turn_priority(const Match& /*match*/, const Turn& /*turn*/) const final { return 0; }
    double standing(const Match& match, int player) const override {
        double total = 0;
        for (const Ruling& ruling : match.rulings())
            if (ruling.player == player) total += ruling.score;
        return total;
    }

    std::vector<double> merit(const Match& match, int player) const override {
        return {standing(match, player)};
    }

    bool beats(double standing, std::optional<double> best) const final {
        return standing > best.value_or(0);
    }
    std::size_t suitable_body(const Match& /*match*/, const Turn& /*turn*/,
                              const Bodies& /*bodies*/) const override {
        return 0;
    }
    Release opening_release(const Match& match, const Turn& turn, const Throw& base) const override {
        return default_release(match, turn, base);
    }
    double cost_of(const Match& /*match*/, const Turn& /*turn*/, const Ruling& ruling) const override {
        return -ruling.score;
    }

    Announcement turn_words(const Match& match, const Turn& turn) const override {
        return {traits.title.value, fmt::format("{} {} of {}", lower_case(traits.stage_word.value),
                                                turn.stage + 1, stage_count(match.course()))};
    }

    std::vector<ScoreRow> heading_rows(const ScoreSheet& /*sheet*/, Units /*units*/) const override {
        ScoreRow row{"Throw", {}, total_word()};
        for (int stage = 0; stage < attempts; ++stage) row.cells.push_back({fmt::to_string(stage + 1)});
        return {row};
    }

    std::vector<Tally> tallies(const Match& match, int player, Units /*units*/) const override {
        Tally fair{"Fair throws"};
        for (const Ruling& ruling : match.rulings())
            if (ruling.player == player) fair.add(ruling.call == Call::Fair);
        return {fair};
    }

protected:
    virtual const char* total_word() const { return "Total"; }

    // Returns a cell for each attempt: what `fair_cell` makes of its score, or the mark of a foul.
    template <class FairCell>
    static std::vector<ScoreCell> attempt_cells(const ScoreSheet& sheet, int player,
                                                const FairCell& fair_cell) {
        std::vector<ScoreCell> cells(attempts);
        for (int stage = 0; stage < attempts; ++stage)
            if (const std::optional<double>* score = sheet.entry(player, stage))
                cells[stage] = *score ? fair_cell(**score) : ScoreCell{"×"};
        return cells;
    }

    static constexpr const char* not_tip_first = "The tip must land first; throw higher, or with less attack";

    static glm::dvec2 tip_mark_m(const FlightRecord& flight) {
        const FlightMark mark = flight.result.tip_mark.value_or(flight.result.end);
        return glm::dvec2(flight.origin_m) + glm::dvec2(mark.east_m, mark.north_m);
    }
};

} // namespace updraft::match
