// The gauges of a swing: a bar for the timing of a key or a run-up, and an upright one for a pull and a push.
#include "ui/lettering.hpp"
#include "ui/panels.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace updraft::ui {
namespace {

constexpr ImU32 window_colour = IM_COL32(70, 190, 110, 255);
constexpr ImU32 foul_colour = IM_COL32(215, 65, 50, 255);
constexpr ImU32 track_colour = IM_COL32(255, 255, 255, 40);

void fill_box(const glm::vec2& low, const glm::vec2& high, ImU32 colour, float rounding = 0) {
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(low), to_imgui(high), colour, rounding);
}

// A run-up's bar shows the ground that is covered, so its needle speeds up as the runner does.
void timing_bar(const game::Game& game, std::optional<double> window_s, const glm::vec2& foot, float width) {
    const double mark_s = game.swing_mark_s();
    const bool runs = game.limits()->run_up.has_value();
    const auto x_at = [&](double time_s) {
        const double share = std::pow(time_s / mark_s, runs ? 2 : 1) / 1.3;
        return foot.x + width * static_cast<float>(std::min(share, 1.0) - 0.5);
    };
    const float top = foot.y - scaled(24);
    const float bottom = foot.y - scaled(8);
    fill_box({x_at(0) - scaled(8), top - scaled(8)}, {x_at(2 * mark_s) + scaled(8), foot.y}, card_colour,
             scaled(9));
    fill_box({x_at(0), top}, {x_at(2 * mark_s), bottom}, track_colour);
    const bool has_begun = game.swing().is_under_way() || game.released();
    const float needle = x_at(has_begun ? game.swing().elapsed_s() : 0);
    fill_box({x_at(0), top}, {needle, bottom}, IM_COL32(255, 200, 74, 120));
    if (window_s)
        fill_box({x_at(mark_s - *window_s), top}, {x_at(mark_s + *window_s), bottom}, window_colour);
    if (runs) fill_box({x_at(game::RunUp::foul_s()), top}, {x_at(2 * mark_s), bottom}, foul_colour);
    fill_box({x_at(mark_s) - scaled(1), top - scaled(3)}, {x_at(mark_s) + scaled(1), bottom + scaled(3)},
             text_colour);
    fill_box({needle - scaled(2), top - scaled(6)}, {needle + scaled(2), bottom + scaled(6)}, accent_colour,
             scaled(2));
}

// It is as long as the pull itself, so the dot moves as the hand does.
void stroke_gauge(const game::Game& game, const game::Tolerance& allowed, float centre_x) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const auto pull = static_cast<float>(pull_share) * std::min(display.x, display.y);
    const glm::vec2 grip(centre_x, display.y / 2 - 0.45F * pull);
    const auto point = [&](double right, double back) {
        return grip + pull * glm::vec2(std::clamp(right, -0.3, 0.3), std::clamp(back, -0.3, 1.3));
    };
    const auto across = [&](double back, float thickness, ImU32 colour) {
        fill_box(point(-0.2, back) - glm::vec2(0, thickness / 2),
                 point(0.2, back) + glm::vec2(0, thickness / 2), colour);
    };
    fill_box(point(-0.3, -0.3) - scaled(4), point(0.3, 1.3) + scaled(4), IM_COL32(22, 33, 46, 150),
             scaled(9));
    across(1, 2 * static_cast<float>(allowed.length) * pull, window_colour);
    across(1, scaled(2), text_colour);
    across(game::SwingReader::finish_depth, scaled(2), text_colour);
    fill_box(point(0, -0.25) - glm::vec2(scaled(1), 0), point(0, 1.3) + glm::vec2(scaled(1), 0),
             track_colour);

    // The line of the push counts from where the pull ended.
    const std::vector<glm::dvec2> push = game.swing().push();
    std::vector<ImVec2> points;
    points.reserve(push.size());
    for (const glm::dvec2& place : push) points.push_back(to_imgui(point(place.x - push.front().x, place.y)));
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddPolyline(points.data(), static_cast<int>(points.size()), accent_colour, 0, scaled(3));
    canvas.AddCircleFilled(points.back(), scaled(6), accent_colour, 16);
}

} // namespace

float swing_meter(const Context& context, const Column& room, float foot) {
    const game::Game& game = context.game;
    const std::optional<game::Released>& released = game.released();
    // It stays for a moment after the throw, to show how that went.
    const bool lingers = released && released->swing && game.sandbox().throws().back().age_s < 1.5 &&
                         !context.matches.turns()->ruling();
    if (context.lab.replay || !(lingers || (game.takes_swing() && game.phase() == game::Phase::Power)))
        return foot;

    const game::BagEntry& held = game.in_hand();
    const game::Tolerance allowed =
        game::tolerance_of(game.limits()->skill, *held.body, held.release.speed_mps);
    const bool is_stroke = lingers ? game.swing().push().size() > 1 : game.swing().is_stroke();
    const float middle = ImGui::GetIO().DisplaySize.x / 2;
    if (is_stroke) stroke_gauge(game, allowed, middle - std::min(scaled(190), middle * 0.45F));
    if (is_stroke && !game.limits()->run_up) return foot;
    const float width = std::min(scaled(420), room.right - room.left - scaled(16));
    const float centre = std::clamp(middle, room.left + width / 2, room.right - width / 2);
    timing_bar(game, is_stroke ? std::nullopt : std::optional(allowed.timing_s), {centre, foot}, width);
    return foot - scaled(38);
}

} // namespace updraft::ui
