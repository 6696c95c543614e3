#include "screens/wording.hpp"
#include "ui/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::ui {
namespace {

// The colour runs from dark blue through green to yellow, lighter all the way, so it reads without colour
// too.
ImU32 heat_colour(double share) {
    constexpr std::array<glm::vec3, 4> stops{
        {{0.2F, 0.1F, 0.4F}, {0.18F, 0.42F, 0.56F}, {0.25F, 0.74F, 0.46F}, {0.99F, 0.91F, 0.2F}}};
    // The share is squared, since the long throws are the ones to tell apart.
    const double along = std::clamp(share * share, 0.0, 0.999) * 3;
    const auto stop = static_cast<std::size_t>(along);
    return to_ink(
        glm::mix(stops.at(stop), stops.at(stop + 1), static_cast<float>(along - std::floor(along))));
}

} // namespace

void draw_row(const screens::HeatPicture& picture) {
    const auto axis_text = [&](const Parameter& entry, double value) {
        return screens::shown_number(value, entry.range.unit, picture.units);
    };
    const float margin = scaled(52);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(margin, 0);
    const glm::vec2 size(ImGui::GetContentRegionAvail().x - margin, scaled(150));
    ImGui::InvisibleButton("heat", to_imgui(size + glm::vec2(margin, scaled(16))));
    const bool is_hovered = ImGui::IsItemHovered();
    const bool is_held = ImGui::IsItemActive();
    if (picture.map == nullptr) return;

    const lab::HeatMap& map = *picture.map;
    const glm::ivec2 cells(map.across.count, map.upward.count);
    const double farthest_m = std::max(std::ranges::max(map.distances_m), 1e-9);
    const auto point = [&](const glm::vec2& cell) {
        return to_imgui(glm::round(corner + glm::vec2(cell.x, cells.y - cell.y) * size / glm::vec2(cells)));
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (int row = 0; row < cells.y; ++row)
        for (int column = 0; column < cells.x; ++column)
            canvas.AddRectFilled(point({column, row + 1}), point({column + 1, row}),
                                 heat_colour(map.distances_m[row * cells.x + column] / farthest_m));

    const glm::dvec2 from(map.across.from, map.upward.from);
    const glm::dvec2 to(map.across.to, map.upward.to);
    for (const float share : {0.0F, 0.5F, 1.0F}) {
        const glm::dvec2 value = glm::mix(from, to, share);
        small_text(corner + glm::vec2(share * size.x, size.y + scaled(2)), {share, 0},
                   axis_text(*map.axes.across, value.x));
        small_text(corner + glm::vec2(-scaled(4), (1 - share) * size.y), {1, 1 - share},
                   axis_text(*map.axes.upward, value.y));
    }
    const glm::dvec2 share = (picture.marked - from) / (to - from);
    const ImVec2 marker = point(glm::clamp(share, 0.0, 1.0) * glm::dvec2(cells - 1) + 0.5);
    canvas.AddCircleFilled(marker, scaled(5), IM_COL32_BLACK);
    canvas.AddCircleFilled(marker, scaled(3.5F), IM_COL32_WHITE);

    const glm::vec2 inside = (to_glm(ImGui::GetMousePos()) - corner) / size;
    if (!is_held && !(is_hovered && inside.x >= 0 && inside.y <= 1)) return;
    const glm::ivec2 cell =
        glm::clamp(glm::vec2(inside.x, 1 - inside.y) * glm::vec2(cells), glm::vec2(0), glm::vec2(cells - 1));
    const glm::dvec2 value(map.across.value(cell.x), map.upward.value(cell.y));
    ImGui::SetTooltip(
        "%s", fmt::format("{} {}, {} {}: {}", map.axes.across->label, axis_text(*map.axes.across, value.x),
                          map.axes.upward->label, axis_text(*map.axes.upward, value.y),
                          length_text(map.distances_m[cell.y * cells.x + cell.x], picture.units, 1))
                  .c_str());
    if (is_held) picture.choose(value);
}

} // namespace updraft::ui
