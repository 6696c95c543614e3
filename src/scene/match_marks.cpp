#include "core/geometry.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "scene/palette.hpp"

#include <algorithm>
#include <cmath>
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

void add_aimed_path(const Snapshot::Turn& turn, MarkPainter& painter) {
    constexpr glm::vec3 colour{0.55F, 0.85F, 1};
    std::vector<Rung> rungs;
    for (const glm::dvec3& point_m : turn.aimed_path_m) {
        const double opacity = glm::smoothstep(1.0, 3.0, glm::distance(point_m, turn.aimed_path_m.front()));
        rungs.push_back({point_m, {colour, opacity}, 0.5 * static_cast<double>(rungs.size())});
    }
    painter.line(Stroke::Dashes, rungs, 0, 5);
    if (!turn.marks_aimed_end) return;
    const glm::dvec3& end_m = turn.aimed_path_m.back();
    painter.decal(Spot::Ring, end_m, std::max(0.45, 12 * painter.pixel_m(end_m)), {colour, 1});
    painter.label(end_m + up * (0.3 + 10 * painter.pixel_m(end_m)), "As aimed", 1, colour);
}

// No hill or tree hides a label, and this one waits at the side when the target is out of view, so the target
// can always be found.
void add_target_label(const Snapshot& snapshot, MarkPainter& painter, Scene& scene) {
    const Snapshot::Turn& turn = *snapshot.turn;
    const glm::dvec3 top_m = painter.on_ground_m(turn.target_m) + up * turn.label_height_m.value();
    const std::string words =
        length_text(glm::distance(snapshot.player.place_m, turn.target_m), snapshot.units, 0);
    const std::optional<glm::vec2> place = scene.camera.to_screen(top_m);
    if (snapshot.flyover || (place && place->x > 0 && place->x < 1)) {
        // While the player aims, the words would lie across the line.
        painter.label(top_m + up * (4 * painter.pixel_m(top_m)), snapshot.flyover ? "↓ " + words : "↓");
        return;
    }
    const bool is_right = glm::dot(top_m - scene.camera.eye_m(), scene.camera.right()) > 0;
    const glm::vec4& clear = snapshot.clear;
    scene.labels.push_back({{std::lerp(clear.x, clear.z, is_right ? 0.87F : 0.13F), (clear.y + clear.w) / 2},
                            is_right ? words + " →" : "← " + words,
                            1,
                            {}});
}

} // namespace

void add_match_marks(const Snapshot& snapshot, Scene& scene) {
    if (!snapshot.turn) return;
    const Snapshot::Turn& turn = *snapshot.turn;
    MarkPainter painter(scene);
    if (turn.hole != nullptr) painter.decal(Spot::Ring, turn.from_m, 0.3, {1, 0.85F, 0.3F, 0.9F});
    if (!turn.aimed_path_m.empty()) add_aimed_path(turn, painter);
    for (const glm::dvec2& place_m : turn.fair_marks_m)
        painter.sprite(Spot::Dot, painter.on_ground_m(place_m) + up * 0.05,
                       std::max(0.05, 3 * painter.pixel_m(painter.on_ground_m(place_m))), chalk);
    if (turn.label_height_m && snapshot.phase != game::Phase::Flight)
        add_target_label(snapshot, painter, scene);
    for (const Snapshot::Mark& mark : turn.others)
        add_player_mark(mark.place_m, mark.player, mark.words, painter);
}

} // namespace updraft::scene
