#include "ui/icons.hpp"

#include "core/geometry.hpp"
#include "ui/theme.hpp"

#include <map>
#include <vector>

namespace updraft::ui {
namespace {

using Strokes = std::vector<std::vector<glm::vec2>>;

std::vector<glm::vec2> ellipse(const glm::vec2& middle, const glm::vec2& radii) {
    std::vector<glm::vec2> points;
    for (int angle_deg = 0; angle_deg <= 360; angle_deg += 20)
        points.push_back(middle + radii * glm::vec2(direction_of(angle_deg)));
    return points;
}

const Strokes& strokes_of(Icon icon) {
    static const std::map<Icon, Strokes> all{
        {Icon::Play, {{{-5, 0}, {-5, -7}, {7, 0}, {-5, 7}, {-5, 0}}}},
        {Icon::Book, {{{0, -5}, {-8, -7}, {-8, 5}, {0, 7}, {8, 5}, {8, -7}, {0, -5}}, {{0, -5}, {0, 7}}}},
        {Icon::Flag, {{{-5, 8}, {-5, -8}, {7, -4}, {-5, 1}}}},
        {Icon::Disc, {ellipse({0, 0}, {9, 5.5F}), ellipse({0, -0.5F}, {4, 2})}},
        {Icon::Clock, {ellipse({0, 0}, {8, 8}), {{0, -5}, {0, 0}, {4, 2}}}},
        {Icon::Sliders, {{{-8, -4}, {8, -4}}, {{-8, 4}, {8, 4}}, {{-3, -8}, {-3, 0}}, {{4, 0}, {4, 8}}}},
        {Icon::Menu, {{{-8, -6}, {8, -6}}, {{-8, 0}, {8, 0}}, {{-8, 6}, {8, 6}}}},
        {Icon::Close, {{{-6, -6}, {6, 6}}, {{-6, 6}, {6, -6}}}},
        {Icon::Tick, {{{-5, 0}, {-1.5F, 4}, {5, -4}}}},
        {Icon::Down, {{{-5, -2.5F}, {0, 2.5F}, {5, -2.5F}}}},
        {Icon::Left, {{{2.5F, -5}, {-2.5F, 0}, {2.5F, 5}}}},
        {Icon::Right, {{{-2.5F, -5}, {2.5F, 0}, {-2.5F, 5}}}}};
    return all.at(icon);
}

} // namespace

void draw_icon(ImDrawList& canvas, Icon icon, const glm::vec2& middle, ImU32 ink) {
    for (const std::vector<glm::vec2>& stroke : strokes_of(icon)) {
        for (const glm::vec2& point : stroke) canvas.PathLineTo(to_imgui(glm::round(middle) + scaled(point)));
        canvas.PathStroke(ImGui::GetColorU32(ink), 0, scaled(1.8F));
    }
}

} // namespace updraft::ui
