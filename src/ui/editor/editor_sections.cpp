#include "ui/editor/editor_sections.hpp"

#include "editor/parts.hpp"
#include "formats/text.hpp"
#include "match/hole_title.hpp"
#include "ui/editor/course_drawing.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace updraft::ui {
namespace {

// A slider's many changes are undone together.
void send_slid(const Context& context, editor::Edit edit) {
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left))
        context.send(editor::Drag{std::move(edit)});
    else
        context.send(std::move(edit));
}

void rating_rows(const Context& context, const editor::Rating& rating, Hole hole) {
    constexpr std::array names{"Beginner", "Amateur", "Professional"};
    for (std::size_t skill = 0; skill < names.size(); ++skill) {
        const editor::Rating::AtSkill& result = rating.skills.at(skill);
        readout(names.at(skill),
                fmt::format("{:.1f} throws, {:.0f}% with a penalty", result.mean_throws,
                            100 * result.penalty_share),
                skill_inks.at(skill));
    }
    const int par = rating.suggested_par();
    if (std::exchange(hole.par, par) == par)
        paragraph(fmt::format("From {} plays each. Par {} suits it.", editor::Rating::plays, par));
    else if (wide_button(fmt::format("Make it par {}", par), true))
        context.send(editor::SetHole{rating.hole, hole});
}

void play_rows(const Context& context, std::size_t index, const Hole& hole) {
    if (const std::optional<double> progress = context.editor.rating_progress()) {
        progress_bar(*progress);
        if (wide_button("Stop rating")) context.send(editor::Action::StopRating);
        return;
    }
    if (const auto chosen = button_row({"Try this hole", "Rate this hole"}))
        context.send(chosen == 0U ? editor::Action::TryHole : editor::Action::RateHole);
    if (const auto& rating = context.editor.rating(); rating && rating->hole == index)
        rating_rows(context, *rating, hole);
}

} // namespace

void tool_rows(const Context& context, EditorTools& tools) {
    constexpr std::size_t per_row = 4;
    const auto in_hand = static_cast<std::size_t>(tools.tool);
    for (std::size_t first = 0; first < tool_words.size(); first += per_row) {
        std::vector<std::string> labels;
        for (std::size_t tool = first; tool < first + per_row; ++tool)
            labels.emplace_back(tool_words.at(tool).label);
        if (const auto index =
                button_row(labels, in_hand >= first ? std::optional(in_hand - first) : std::nullopt)) {
            tools.tool = static_cast<Tool>(first + *index);
            tools.points_m.clear();
        }
    }
    if (tools.is_brush())
        tools.brush_m = number_row(context, {"Brush", {1, 200, "m"}, 2, 60, "Its radius"}, tools.brush_m)
                            .value_or(tools.brush_m);
    if (tools.tool == Tool::Woods)
        tools.trees_per_hectare = number_row(context,
                                             {"Trees/ha",
                                              {1, Wood::most_trees_per_hectare, ""},
                                              10,
                                              Wood::most_trees_per_hectare,
                                              "Trees to the hectare, which is 100 m by 100 m"},
                                             tools.trees_per_hectare)
                                      .value_or(tools.trees_per_hectare);
    if (tools.tool != Tool::Cloth) return;
    std::vector<std::string> rigs;
    rigs.reserve(game::plantings.size());
    for (const game::Planting& planting : game::plantings) rigs.emplace_back(planting.label);
    if (const auto index = button_row(rigs, static_cast<std::size_t>(tools.rig)))
        tools.rig = game::plantings.at(*index).rig;
}

void part_rows(const Context& context) {
    using Kind = editor::Part::Kind;
    const std::optional<editor::Part>& part = context.editor.selected();
    const CourseDescription& course = context.editor.course();
    if (!part) return;
    // The ends of a hole go only with it, and its own rows offer that.
    if (part->kind == Kind::HolePoint &&
        (part->point.value_or(0) == 0 ||
         *part->point + 1 == course.course.holes.at(part->index).line_m.size()))
        return;
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    text(editor::name_of(*part, course), text_colour, bold_font());
    ImGui::SameLine(scaled(214));
    if (wide_button("Remove")) context.send(editor::Action::RemoveSelected);
    if (part->kind != Kind::Prop) return;
    const Prop& prop = course.props.at(part->index);
    const bool is_rock = prop.kind == Prop::Kind::Boulder;
    if (const auto size_m = number_row(
            context,
            {is_rock ? "Width" : "Height", Prop::size_range, is_rock ? 0.5 : 2, is_rock ? 8.0 : 25, ""},
            prop.size_m))
        send_slid(context, editor::SetProp{part->index, {prop.kind, prop.place_m, *size_m}});
}

void hole_rows(const Context& context, std::size_t index) {
    const std::vector<Hole>& holes = context.editor.course().course.holes;
    Hole hole = holes.at(index);
    ImGui::PushID(static_cast<int>(index));
    ImGui::Separator();
    text(fmt::format("Hole {}", index + 1), text_colour, bold_font());
    ImGui::SameLine(scaled(104));
    text(length_and_climb(context, hole), muted_colour);
    play_rows(context, index, hole);
    if (const auto name = text_row("Hole's name", "None", hole.name)) hole.name = one_short_line(*name);
    if (const auto tip = text_row("Tip", "Shown on the tee", hole.tip)) hole.tip = *tip;
    hole.par = static_cast<int>(
        std::lround(number_row(context, {"Par", {1, 10, ""}, 2, 6, ""}, hole.par).value_or(hole.par)));
    hole.fairway_m =
        number_row(context,
                   {"Fairway ±", {0, 50, "m"}, 2, 25, "It is cleared this far to each side of the line"},
                   hole.fairway_m)
            .value_or(hole.fairway_m);
    hole.bounds_m =
        number_row(context,
                   {"Bounds ±", {5, 500, "m"}, 10, 100, "Further from the line than this is out of bounds"},
                   hole.bounds_m)
            .value_or(hole.bounds_m);
    if (hole != holes[index]) send_slid(context, editor::SetHole{index, hole});
    const std::optional<std::size_t> chosen = button_row({"Earlier", "Later", "Remove the hole"});
    if (chosen == 0U && index > 0) context.send(editor::ReorderHole{index, index - 1});
    if (chosen == 1U && index + 1 < holes.size()) context.send(editor::ReorderHole{index, index + 1});
    if (chosen == 2U) context.send(editor::RemovePart{{editor::Part::Kind::HolePoint, index, {}}});
    ImGui::PopID();
}

std::optional<std::size_t> hole_list(const Context& context) {
    const std::vector<Hole>& holes = context.editor.course().course.holes;
    std::optional<std::size_t> clicked;
    int par = 0;
    double length_m = 0;
    for (std::size_t index = 0; index < holes.size(); ++index) {
        const Hole& hole = holes[index];
        ImGui::PushID(static_cast<int>(index));
        if (list_item(match::hole_title(index, hole),
                      fmt::format("par {}, {}", hole.par, context.length(hole.length_m(), 0)),
                      index == context.editor.selected_hole()))
            clicked = index;
        ImGui::PopID();
        par += hole.par;
        length_m += hole.length_m();
    }
    paragraph(holes.empty() ? "There are no holes yet."
                            : fmt::format("In all: par {}, {}", par, context.length(length_m, 0)));
    return clicked;
}

} // namespace updraft::ui
