#include "match/match.hpp"

#include "match/mode.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft::match {

std::vector<std::string> mode_names() {
    std::vector<std::string> names;
    for (const Mode* mode : modes()) names.emplace_back(mode->traits.name.value);
    return names;
}

Match::Match(const MatchDef& def, std::shared_ptr<const World> world, const std::vector<Ruling>& rulings)
    : def_(def), world_(std::move(world)) {
    if (stage_count() == 0)
        throw InputError(fmt::format("{} has no grounds for {}; lay a course in it with --course",
                                     world_->def().name, mode().traits.name.value));
    Range{1, MatchDef::most_players, ""}.check(def.players(), "the number of players");
    Range{1, static_cast<double>(stage_count()), ""}.check(def.first_stage + 1, "the first hole");
    // Within a stage any order is taken, since the first release broke ties on the tee in another way.
    for (const Ruling& ruling : rulings) {
        const std::optional<Turn> due = turn();
        if (!due || due->stage != ruling.stage || ruling.player >= def_.players() ||
            score(ruling.player, ruling.stage))
            throw InputError("its throws do not fit this course");
        rulings_.push_back(ruling);
    }
}

void Match::add(const Ruling& ruling) {
    const std::optional<Turn> due = turn();
    if (!due || due->player != ruling.player || due->stage != ruling.stage)
        throw InputError("its throws do not fit this course");
    rulings_.push_back(ruling);
}

int Match::stage_count() const { return mode().stage_count(course()); }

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

double Match::score_so_far(int player, int stage) const {
    double total = 0;
    for (const Ruling& ruling : rulings_)
        if (ruling.player == player && ruling.stage == stage) total += ruling.score;
    return total;
}

std::optional<double> Match::score(int player, int stage) const {
    const Ruling* last = last_ruling(player, stage);
    return last != nullptr && last->ends_stage() ? std::optional(score_so_far(player, stage)) : std::nullopt;
}

std::optional<Turn> Match::turn() const {
    const auto priority = [&](const Turn& turn) { return mode().turn_priority(*this, turn); };
    for (int stage = rulings_.empty() ? def_.first_stage : rulings_.back().stage; stage < stage_count();
         ++stage) {
        std::vector<Turn> waiting;
        for (int player = 0; player < def_.players(); ++player)
            if (!score(player, stage)) waiting.push_back(mode().turn_of(*this, player, stage));
        if (!waiting.empty()) return *std::ranges::max_element(waiting, {}, priority);
    }
    return std::nullopt;
}

double Match::standing(int player) const { return mode().standing(*this, player); }

std::vector<int> Match::leaders() const {
    const auto merit = [&](int player) { return mode().merit(*this, player); };
    std::vector<int> best{0};
    for (int player = 1; player < def_.players(); ++player) {
        if (merit(player) > merit(best[0])) best.clear();
        if (best.empty() || merit(player) == merit(best[0])) best.push_back(player);
    }
    return best;
}

} // namespace updraft::match
