// The gauges of a swing: a bar for the timing of a key or a run-up, and an upright one for a pull and a push.
#include "game/swing.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <vector>

namespace updraft::ui {
namespace {

constexpr ImU32 window_colour = IM_COL32(70, 190, 110, 255);
constexpr ImU32 foul_colour = IM_COL32(215, 65, 50, 255);
constexpr ImU32 track_colour = IM_COL32(255, 255, 255, 40);

void fill_box(const glm::vec2& low, const glm::vec2& high, ImU32 colour, float rounding = 0) {
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(low), to_imgui(high), colour, rounding);
}

void timing_bar(const screens::SwingGauge::Timing& timing, const glm::vec2& foot, float width) {
    const auto x_at = [&](float share) { return foot.x + width * (share - 0.5F); };
    const float top = foot.y - scaled(24);
    const float bottom = foot.y - scaled(8);
    const float needle = x_at(timing.needle);
    fill_box({x_at(0) - scaled(8), top - scaled(8)}, {x_at(1) + scaled(8), foot.y}, card_colour, scaled(9));
    fill_box({x_at(0), top}, {x_at(1), bottom}, track_colour);
    fill_box({x_at(0), top}, {needle, bottom}, IM_COL32(255, 200, 74, 120));
    if (timing.window)
        fill_box({x_at(timing.window->first), top}, {x_at(timing.window->second), bottom}, window_colour);
    if (timing.foul) fill_box({x_at(*timing.foul), top}, {x_at(1), bottom}, foul_colour);
    fill_box({x_at(timing.mark) - scaled(1), top - scaled(3)},
             {x_at(timing.mark) + scaled(1), bottom + scaled(3)}, text_colour);
    fill_box({needle - scaled(2), top - scaled(6)}, {needle + scaled(2), bottom + scaled(6)}, accent_colour,
             scaled(2));
}

// The gauge is as long as the pull itself, so the dot moves as the hand does.
void stroke_gauge(const screens::SwingGauge::Stroke& stroke, float centre_x) {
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
    across(1, 2 * static_cast<float>(stroke.tolerance) * pull, window_colour);
    across(1, scaled(2), text_colour);
    across(game::Swing::finish_depth, scaled(2), text_colour);
    fill_box(point(0, -0.25) - glm::vec2(scaled(1), 0), point(0, 1.3) + glm::vec2(scaled(1), 0),
             track_colour);

    // The line of the push counts from where the pull ended.
    const std::vector<glm::dvec2>& push = stroke.push;
    std::vector<ImVec2> points;
    points.reserve(push.size());
    for (const glm::dvec2& place : push) points.push_back(to_imgui(point(place.x - push.front().x, place.y)));
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddPolyline(points.data(), static_cast<int>(points.size()), accent_colour, 0, scaled(3));
    canvas.AddCircleFilled(points.back(), scaled(6), accent_colour, 16);
}

} // namespace

float swing_meter(const screens::SwingGauge& gauge, const Column& room, float foot) {
    const float middle = window_size().x / 2;
    if (gauge.stroke) stroke_gauge(*gauge.stroke, middle - std::min(scaled(190), middle * 0.45F));
    if (!gauge.timing) return foot;
    const float width = std::min(scaled(420), room.right - room.left - scaled(16));
    const float centre = std::clamp(middle, room.left + width / 2, room.right - width / 2);
    timing_bar(*gauge.timing, {centre, foot}, width);
    return foot - scaled(38);
}

} // namespace updraft::ui
