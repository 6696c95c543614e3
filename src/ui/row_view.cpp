#include "ui/row_view.hpp"

#include "core/overloaded.hpp"
#include "ui/views.hpp"
#include "ui/widget_names.hpp"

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
    push_font(bold_font());
    const bool is_open = ImGui::CollapsingHeader((section.title + section.detail + "###section").c_str(),
                                                 section.starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopFont();
    name_widget(section.title + section.detail);
    return is_open;
}

} // namespace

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
                              [&](const screens::Map& map) {
                                  maps_[ImGui::GetID("map")].draw(map, landscape_.lock(), texture_of_);
                              },
                              [](const auto& each) { draw_row(each); }},
                   row);
        ImGui::PopID();
        if (const auto* field = std::get_if<screens::Field>(&row)) takes_pictures_ |= field->takes_pictures;
    }
}

void RowView::draw_group(const screens::Group& group) {
    using enum screens::Group::Kind;
    if (group.kind == Disabled) {
        ImGui::BeginDisabled();
        draw(group.rows);
        ImGui::EndDisabled();
    } else {
        if (group.kind == ScrollingBeside) ImGui::SameLine(0, scaled(16));
        ImGui::BeginChild("rows", to_imgui(scaled(group.size)));
        draw(group.rows);
        ImGui::EndChild();
    }
}

} // namespace updraft::ui
