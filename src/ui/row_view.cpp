#include "ui/row_view.hpp"

#include "core/overloaded.hpp"
#include "ui/button.hpp"
#include "ui/views.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

namespace updraft::ui {
namespace {

// Dear ImGui follows a control from frame to frame by an id, which must not change as other rows come and go.
std::string id_of(const screens::Row& row) {
    const auto words = [](const auto& each) -> std::string {
        if constexpr (requires { each.label; }) return each.label;
        if constexpr (requires { each.owner; }) return each.title + each.owner;
        return "";
    };
    const auto* buttons = std::get_if<screens::Buttons>(&row);
    const bool is_bare = buttons != nullptr && buttons->label.empty() && !buttons->buttons.empty();
    return std::to_string(row.index()) + (is_bare ? buttons->buttons.back().label : std::visit(words, row));
}

// Returns whether the section is open.
bool draw_heading(const screens::Section& section) {
    const ImGuiID id = ImGui::GetID("is open");
    const Pressable heading =
        pressable(section.title + section.detail, {ImGui::GetContentRegionAvail().x, control_height()});
    const bool is_open = ImGui::GetStateStorage()->GetBool(id, section.starts_open) != heading.is_pressed;
    ImGui::GetStateStorage()->SetBool(id, is_open);
    // On a phone, what opens would often lie wholly below the edge.
    if (is_open && heading.is_pressed && display().is_compact()) ImGui::SetScrollHereY(0);
    heading.draw_ground(false, IM_COL32(255, 255, 255, 14));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float width = heading.rect.size().x - scaled(36);
    const glm::vec2 start = heading.rect.at(0, 0.5F) + scaled({8, 0});
    const float indent = text_width(section.title, Font::Bold);
    place_text(canvas, start, {0, 0.5F}, section.title, text_colour, Font::Bold);
    place_text(canvas, start + glm::vec2(indent, 0), {0, 0.5F}, shortened(section.detail, width - indent),
               muted_colour);
    draw_icon(canvas, is_open ? Icon::Down : Icon::Right, heading.rect.at(1, 0.5F) - scaled({14, 0}),
              muted_colour);
    return is_open;
}

} // namespace

void keep_clear_of_scrollbar() {
    if (ImGuiWindow* window = ImGui::GetCurrentWindow(); window->ScrollbarY)
        window->ContentRegionRect.Max.x -= scaled(5);
}

void RowView::begin_frame(const std::shared_ptr<const scene::Landscape>& landscape, TextureOf texture_of) {
    landscape_ = landscape;
    texture_of_ = std::move(texture_of);
    takes_pictures_ = false;
}

void RowView::draw(const screens::Rows& rows) {
    std::map<std::string, int> counts;
    for (const screens::Row& row : rows) {
        const std::string id = id_of(row);
        ImGui::PushID((id + std::to_string(counts[id]++)).c_str());
        std::visit(Overloaded{[&](const screens::Group& group) { draw_group(group); },
                              [&](const screens::Section& section) {
                                  if (draw_heading(section)) draw(section.rows());
                              },
                              [&](const screens::Map& map) { draw_map(map); },
                              [&](const screens::Tiles& tiles) { draw_tiles(tiles, texture_of_); },
                              [](const auto& each) { draw_row(each); }},
                   row);
        ImGui::PopID();
        if (const auto* field = std::get_if<screens::Field>(&row)) takes_pictures_ |= field->takes_pictures;
    }
}

void RowView::draw_group(const screens::Group& group) {
    if (group.kind == screens::Group::Kind::ScrollingBeside) ImGui::SameLine(0, scaled(16));
    ImGui::BeginChild("rows", to_imgui(scaled(group.size)));
    keep_clear_of_scrollbar();
    draw(group.rows);
    ImGui::EndChild();
}

// The map stands in the middle of the window's width.
void RowView::draw_map(const screens::Map& map) {
    const glm::vec2 size = scaled(map.size);
    MapPicture& kept = maps_[ImGui::GetID("map")];
    if (kept.landscape.lock() != landscape_.lock() || kept.view != map.view) {
        // A frame waits for the picture, so its size is held down.
        const float scale =
            std::min(ImGui::GetIO().DisplayFramebufferScale.x, 560 / std::max(size.x, size.y));
        kept = {landscape_, map.view,
                std::make_shared<const Image>(scene::map_picture(*landscape_.lock(), map.view,
                                                                 glm::max(size * scale, 1.0F), map.hole))};
    }
    ImGui::SetCursorPosX((ImGui::GetWindowWidth() - size.x) / 2);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("map", to_imgui(size));
    if (map.click && ImGui::IsItemClicked()) map.click((to_glm(ImGui::GetMousePos()) - corner) / size);
    ImGui::GetWindowDrawList()->AddImageRounded(std::bit_cast<ImTextureID>(texture_of_(kept.picture)),
                                                to_imgui(corner), to_imgui(corner + size), {0, 0}, {1, 1},
                                                IM_COL32_WHITE, scaled(5));
    draw_marks(map.drawing, corner, size);
}

} // namespace updraft::ui
