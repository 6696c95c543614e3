#include "core/geometry.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "scene/palette.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace updraft::scene {
namespace {

void add_player_mark(const glm::dvec2& place_m, int player, const std::string& words, MarkPainter& painter) {
    const glm::vec3 colour = glm::mix(player_colour(player), glm::vec3(1), 0.3F);
    const glm::dvec3 foot_m = painter.on_ground_m(place_m);
    const double pixel_m = painter.pixel_m(foot_m);
    painter.sprite(Spot::Dot, foot_m + up * (4 * pixel_m), std::max(0.06, 5 * pixel_m), {colour, 1});
    painter.label(foot_m + up * (0.1 + 10 * pixel_m), words, 0.9F, colour);
}

// Where the others lie, and each place that the ghost threw to in this stage.
void add_other_players(const match::Match& match, const match::Turn& turn, MarkPainter& painter) {
    for (int player = 0; player < match.def().throwers(); ++player)
        if (const match::Ruling* last = match.last_ruling(player, turn.stage);
            player != turn.player && last && !last->ends_stage())
            add_player_mark(last->place_m, player, match.player_name(player), painter);
    int throws = 0;
    for (const match::Ruling& ruling : match.ghost_rulings()) {
        if (ruling.stage != turn.stage) continue;
        if (!ruling.ends_stage())
            add_player_mark(ruling.place_m, ruling.player,
                            fmt::format("Ghost after {}", throws += static_cast<int>(ruling.score)), painter);
        else if (ruling.call == match::Call::Fair)
            add_player_mark(ruling.place_m, ruling.player, "Ghost", painter);
    }
}

void add_aimed_path(const match::Review& review, MarkPainter& painter) {
    constexpr glm::vec3 colour{0.55F, 0.85F, 1};
    std::vector<MarkPainter::Rung> rungs;
    for (const glm::dvec3& point_m : review.aimed_path_m) {
        const double opacity = glm::smoothstep(1.0, 3.0, glm::distance(point_m, review.aimed_path_m.front()));
        rungs.push_back({point_m, {}, 0.5 * static_cast<double>(rungs.size()), {colour, opacity}});
    }
    painter.line(Stroke::Dashes, rungs, 0, 5);
    if (glm::length(review.off_m) < 1.5 || review.is_putt) return;
    const glm::dvec3& end_m = review.aimed_path_m.back();
    painter.decal(Spot::Ring, end_m, std::max(0.45, 12 * painter.pixel_m(end_m)), {colour, 1});
    painter.label(end_m + up * (0.3 + 10 * painter.pixel_m(end_m)), "As aimed", 1, colour);
}

} // namespace

void add_match_marks(const FrameView& frame, Scene& scene) {
    if (!frame.turns) return;
    const match::TurnController& turns = *frame.turns;
    MarkPainter painter(scene);
    const match::Match& match = turns.match();
    const match::Turn& turn = turns.turn();
    if (turns.hole() != nullptr) painter.decal(Spot::Ring, turn.from_m, 0.3, {1, 0.85F, 0.3F, 0.9F});
    if (turns.review() && !frame.replay()) add_aimed_path(*turns.review(), painter);
    for (const match::Ruling& ruling : match.rulings())
        if (ruling.call == match::Call::Fair)
            painter.sprite(Spot::Dot, painter.on_ground_m(ruling.place_m) + up * 0.05,
                           std::max(0.05, 3 * painter.pixel_m(painter.on_ground_m(ruling.place_m))), chalk);
    const std::optional<double>& label_height_m = match.mode().traits.target_label_height_m.value;
    if (label_height_m && frame.phase() != game::Phase::Flight) {
        // Labels are not hidden by hills or trees, so the pin can always be found.
        const glm::dvec3 top_m = painter.on_ground_m(turn.target_m) + up * *label_height_m;
        painter.label(top_m + up * (4 * painter.pixel_m(top_m)),
                      "↓ " +
                          length_text(glm::distance(frame.player().place_m, turn.target_m), frame.units, 0));
    }
    if (!frame.replay()) add_other_players(match, turn, painter);
}

} // namespace updraft::scene
