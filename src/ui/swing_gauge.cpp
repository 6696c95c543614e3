// The gauges of a swing: a bar for the timing of a key or a run-up, and an upright one for a pull and a push.
#include "game/swing.hpp"
#include "ui/layout.hpp"
#include "ui/lettering.hpp"

#include <algorithm>
#include <vector>

namespace updraft::ui {
namespace {

constexpr ImU32 track_colour = IM_COL32(255, 255, 255, 40);

void draw_timing_bar(const screens::SwingGauge::Timing& timing, const Rect& rect) {
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    const Rect track = rect.grown(-scaled(8));
    const auto between = [&](float from, float to) { return Rect{track.at(from, 0), track.at(to, 1)}; };
    const auto tick = [&](float share, const glm::vec2& overhang) {
        return Rect{track.at(share, 0) - scaled(overhang), track.at(share, 1) + scaled(overhang)};
    };
    fill(canvas, rect, card_colour, scaled(9));
    fill(canvas, track, track_colour);
    fill(canvas, between(0, timing.needle), screens::with_opacity(accent_colour, 120));
    if (timing.window)
        fill(canvas, between(timing.window->first, timing.window->second), screens::good_colour);
    if (timing.foul) {
        fill(canvas, between(*timing.foul, 1), screens::bad_colour);
        place_text(canvas, between(*timing.foul, 1).middle(), {0.5F, 0.5F}, "Foul", text_colour, Font::Small);
    }
    fill(canvas, tick(timing.mark, {1, 3}), text_colour);
    fill(canvas, tick(timing.needle, {2, 6}), accent_colour, scaled(2));
}

// The gauge is as long as the pull itself, so the dot moves as the hand does. Returns its rectangle.
Rect draw_stroke_gauge(const screens::SwingGauge::Stroke& stroke, const Pull& pull, bool is_under_finger) {
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    // The marks must show on both sides of a thumb.
    const double half_width = is_under_finger ? scaled(44) / pull.length : 0.3;
    const auto point = [&](double right, double back) {
        return glm::vec2(pull.grip + pull.length * glm::dvec2(std::clamp(right, -half_width, half_width),
                                                              std::clamp(back, -0.3, 1.3)));
    };
    const auto across = [&](double back, double thickness, ImU32 colour) {
        const glm::vec2 half(0, thickness / 2);
        fill(canvas, {point(-0.85 * half_width, back) - half, point(0.85 * half_width, back) + half}, colour);
    };
    const Rect rect{point(-half_width, -0.3), point(half_width, 1.3)};
    fill(canvas, rect, IM_COL32(22, 33, 46, 130), scaled(9));
    across(1, 2 * stroke.tolerance * pull.length, screens::good_colour);
    across(1, scaled(2), text_colour);
    across(game::Swing::finish_depth, scaled(2), text_colour);
    fill(canvas, {point(0, -0.25) - scaled({1, 0}), point(0, 1.3) + scaled({1, 0})}, track_colour);

    // The line of the push counts from where the pull ended.
    for (const glm::dvec2& place : stroke.push)
        canvas.PathLineTo(to_imgui(point(place.x - stroke.push.front().x, place.y)));
    canvas.PathStroke(accent_colour, 0, scaled(3));
    const glm::dvec2& now = stroke.push.back();
    across(now.y, scaled(3), accent_colour);
    canvas.AddCircleFilled(to_imgui(point(now.x - stroke.push.front().x, now.y)), scaled(6), accent_colour,
                           16);
    return rect;
}

} // namespace

void draw_swing_gauge(const screens::SwingGauge& gauge, const Rect& area, const std::optional<Pull>& pull,
                      OverlayLayout& layout) {
    float foot = area.high.y;
    if (gauge.timing) {
        // A finger is at the bottom, so the bar is then at the top.
        const glm::vec2 size(std::min(scaled(420), area.size().x), scaled(32));
        const glm::vec2 corner(area.middle().x - size.x / 2,
                               display().is_touched ? area.low.y : foot - size.y);
        draw_timing_bar(*gauge.timing, layout.gauges.emplace_back(Rect{corner, corner + size}));
        if (!display().is_touched) foot -= size.y + scaled(6);
    }
    if (!gauge.stroke) return;
    if (pull && display().is_touched) {
        // The gauge stands where the pull ended, since a thumb curves as it comes down.
        const glm::dvec2 aside(gauge.stroke->push.front().x * pull->length, 0);
        layout.gauges.push_back(draw_stroke_gauge(*gauge.stroke, {pull->grip + aside, pull->length}, true));
        return;
    }
    const double length = 0.65 * layout.touch.usual_pull();
    const glm::dvec2 grip(std::max(area.middle().x - scaled(150), area.low.x + scaled(50)),
                          foot - 1.3 * length);
    layout.gauges.push_back(draw_stroke_gauge(*gauge.stroke, {grip, length}, false));
}

} // namespace updraft::ui
