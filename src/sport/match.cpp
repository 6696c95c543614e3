#include "sport/match.hpp"

#include "world/fields.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft::sport {

bool has_grounds(const Course& course, Sport sport) {
    if (sport == Sport::Golf) return !course.holes.empty();
    return sport == Sport::Javelin ? course.javelin.has_value() : course.range.has_value();
}

Match::Match(const MatchDef& def, std::shared_ptr<const World> world, const std::vector<Ruling>& rulings)
    : def_(def), world_(std::move(world)) {
    if (!has_grounds(course(), def.sport))
        throw InputError(fmt::format("{} has no grounds for {}; lay a course in it with --course",
                                     world_->def().name,
                                     sport_names.at(static_cast<std::size_t>(def.sport))));
    Range{1, MatchDef::most_players, ""}.check(def.players(), "the number of players");
    Range{1, static_cast<double>(stage_count()), ""}.check(def.first_stage + 1, "the first hole");
    for (const Ruling& ruling : rulings) add(ruling);
}

void Match::add(const Ruling& ruling) {
    const std::optional<Turn> due = turn();
    if (!due || due->player != ruling.player || due->stage != ruling.stage)
        throw InputError("its throws do not fit this course");
    rulings_.push_back(ruling);
}

int Match::stage_count() const {
    return def_.sport == Sport::Golf ? static_cast<int>(course().holes.size()) : attempts;
}

std::string Match::player_name(int player) const {
    if (is_computer(player))
        return def_.computers == 1 ? "Computer" : fmt::format("Computer {}", player - def_.people + 1);
    return def_.people == 1 ? "You" : fmt::format("Player {}", player + 1);
}

Air Match::air() const {
    Air air = world_->def().air;
    air.seed = def_.seed;
    return air;
}

const Ruling* Match::last_ruling(int player, int stage) const {
    const auto found = std::find_if(rulings_.rbegin(), rulings_.rend(), [&](const Ruling& ruling) {
        return ruling.player == player && ruling.stage == stage;
    });
    return found == rulings_.rend() ? nullptr : &*found;
}

double Match::sum(int player, int stage) const {
    double total = 0;
    for (const Ruling& ruling : rulings_)
        if (ruling.player == player && ruling.stage == stage) total += ruling.score;
    return total;
}

std::optional<double> Match::score(int player, int stage) const {
    const Ruling* last = last_ruling(player, stage);
    return last != nullptr && last->ends_stage() ? std::optional(sum(player, stage)) : std::nullopt;
}

Turn Match::turn_of(int player, int stage) const {
    if (def_.sport == Sport::Javelin)
        return {player, stage, course().javelin.value().at_m(-1), course().javelin.value().at_m(60)};
    if (def_.sport == Sport::Targets)
        return {player, stage, course().range.value().place_m,
                fields::target_place_m(course().range.value(), stage / 2)};
    const Hole& hole = course().holes.at(stage);
    const Ruling* last = last_ruling(player, stage);
    return {player, stage, last != nullptr ? last->place_m : hole.tee_m(), hole.basket_m(),
            static_cast<int>(sum(player, stage))};
}

std::optional<Turn> Match::turn() const {
    // Everyone tees off, the best on the last hole first. Then the one who is farthest away throws.
    const auto urgency = [&](const Turn& turn) {
        if (def_.sport != Sport::Golf) return 0.0;
        return turn.throws_so_far == 0 ? 1e9 - sum(turn.player, turn.stage - 1)
                                       : glm::distance(turn.from_m, turn.target_m);
    };
    for (int stage = rulings_.empty() ? def_.first_stage : rulings_.back().stage; stage < stage_count();
         ++stage) {
        std::vector<Turn> waiting;
        for (int player = 0; player < def_.players(); ++player)
            if (!score(player, stage)) waiting.push_back(turn_of(player, stage));
        if (!waiting.empty()) return *std::ranges::max_element(waiting, {}, urgency);
    }
    return std::nullopt;
}

double Match::standing(int player) const {
    double total = 0;
    for (int stage = 0; stage < stage_count(); ++stage) {
        const std::optional<double> figure = score(player, stage);
        if (!figure) continue;
        if (def_.sport == Sport::Javelin)
            total = std::max(total, *figure);
        else
            total += *figure - (def_.sport == Sport::Golf ? course().holes[stage].par : 0);
    }
    return total;
}

std::vector<int> Match::leaders() const {
    const auto merit = [&](int player) {
        std::vector<double> figures{def_.sport == Sport::Golf ? -standing(player) : standing(player)};
        for (int stage = 0; def_.sport == Sport::Javelin && stage < attempts; ++stage)
            figures.push_back(sum(player, stage));
        std::ranges::sort(figures, std::greater());
        return figures;
    };
    std::vector<int> best{0};
    for (int player = 1; player < def_.players(); ++player) {
        if (merit(player) > merit(best[0])) best.clear();
        if (best.empty() || merit(player) == merit(best[0])) best.push_back(player);
    }
    return best;
}

} // namespace updraft::sport
