#include "ui/editor/editor_screen.hpp"

#include "scene/course_plan.hpp"
#include "ui/editor/editor_sections.hpp"
#include "ui/panels.hpp"
#include "ui/sharing.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace updraft::ui {
namespace {

// The bottom right corner of what the panel leaves free. On an upright phone, the panel is below.
glm::vec2 canvas_end() {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    return is_narrow() ? glm::vec2(display.x, 0.56F * display.y)
                       : glm::vec2(display.x - scaled(panel_width + 12), display.y);
}

void draw_scale_bar(const Context& context, double unit_m) {
    const ShownUnit unit = shown_unit("m", context.settings.units);
    const auto width_of = [&](int length) { return static_cast<float>(length / unit.per_metric / unit_m); };
    int length = 1;
    for (const int longer : {2, 5, 10, 20, 50, 100, 200, 500})
        if (width_of(longer) < scaled(130)) length = longer;
    const TextBox box(fmt::format("{} {}, north ↑", length, unit.name), scaled(200));
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const glm::vec2 start(scaled(14), scaled(18));
    const glm::vec2 end = start + glm::vec2(width_of(length), scaled(4));
    canvas.AddRectFilled(to_imgui(start - scaled(1.5F)), to_imgui(end + scaled(1.5F)), ink_colour);
    canvas.AddRectFilled(to_imgui(start), to_imgui(end), text_colour);
    box.draw(canvas, {scaled(12), scaled(12), end.y + scaled(6)}, text_colour, card_colour);
}

void file_rows(const Context& context) {
    using enum editor::Action;
    const editor::Editor& editor = context.editor;
    if (const auto chosen = button_row({"Undo", "Redo", "Save", "Done"},
                                       editor.is_saved() ? std::nullopt : std::optional<std::size_t>(2)))
        context.send(std::array{Undo, Redo, Save, Close}.at(*chosen));
    if (const auto name = text_row("Course", "Its name", editor.course().course.name))
        context.send(editor::Rename{*name});
}

std::string discard_words(const editor::Editor& editor) {
    const std::string& name = editor.course().course.name;
    switch (editor.fallback()) {
    case editor::Fallback::SavedCourse:
        return fmt::format("Every change to {} that is not saved will be lost.", name);
    case editor::Fallback::Draft:
        return fmt::format("{} goes back to the draft that you opened.", name);
    case editor::Fallback::Nothing:
        break;
    }
    return fmt::format("{} is new and has not been saved, so all of it will be lost.", name);
}

void sharing_rows(const Context& context) {
    const std::optional<std::size_t> chosen = button_row({"Copy link", "Export", "Discard changes"});
    if (chosen == 0U) copy_course(context, context.editor.course());
    if (chosen == 1U) context.send(editor::Action::Export);
    if (chosen == 2U && !context.editor.has_changes())
        context.send(game::Message{"There are no changes to discard", false});
    else if (chosen == 2U)
        context.status.question = {"Discard the changes?", discard_words(context.editor), "Discard",
                                   editor::Action::Discard};
}

} // namespace

void EditorScreen::hold_view(const Context& context) const {
    if (is_above_) context.status.viewpoint = view_.viewpoint(context.game.world());
}

void EditorScreen::follow_editor(const Context& context) {
    is_shown_ = is_shown(context);
    if (std::exchange(was_open_, context.editor.is_open()) || !was_open_) return;
    Box box = box_of(context.editor.course().course);
    tools_.tool = box.is_empty() ? Tool::Hole : Tool::Move;
    tools_.points_m.clear();
    if (box.is_empty()) box.take_in(context.game.player().place_m, 90);
    view_.fit(box, canvas_end(), context.game.world());
    is_above_ = true;
}

bool EditorScreen::cancel() {
    if (!is_shown_) return false;
    return !std::exchange(tools_.points_m, {}).empty() ||
           std::exchange(tools_.tool, Tool::Move) != Tool::Move;
}

Column EditorScreen::draw(const Context& context, double frame_s) {
    const glm::vec2 end = canvas_end();
    canvas_.draw(context, tools_, is_above_ ? &view_ : nullptr);
    draw_panel(context, end);
    if (context.editor.history().is_dragging() && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
        context.send(editor::Action::EndDrag);
    if (is_above_) {
        view_.update(frame_s, context.game.world().terrain());
        draw_scale_bar(context, view_.unit_m());
    }
    hold_view(context);
    context.status.touch.canvas_end = end;

    const float gap = scaled(12);
    std::string hint = tool_words.at(static_cast<std::size_t>(tools_.tool)).hint;
    if (tools_.tool == Tool::Move)
        hint += is_above_ ? " Drag the ground to look round." : " Walk and look as usual.";
    const TextBox box(hint, end.x - 2 * gap);
    box.draw_at(*ImGui::GetForegroundDrawList(), {end.x / 2, end.y - gap}, text_colour, card_colour);
    return {gap, end.x - gap, gap};
}

void EditorScreen::view_row(const Context& context, const glm::vec2& end) {
    // Fingers have no stick to walk with here.
    const std::vector<std::string> labels{"Zoom in", "Zoom out", is_above_ ? "On foot" : "From above"};
    const std::optional<std::size_t> chosen = button_row(
        {labels.begin() + (is_above_ ? 0 : 2), labels.end() - (is_above_ && is_touched() ? 1 : 0)});
    if (!chosen) return;
    if (is_above_ && chosen != 2U) {
        view_.zoom(chosen == 0U ? 2 : -2, end / 2.0F);
        return;
    }
    is_above_ = !is_above_;
    if (is_above_) return;
    const std::optional<std::size_t> hole = context.editor.selected_hole();
    const ThrowingLine stand = hole ? scene::tee_line(context.editor.course().course.holes[*hole])
                                    : ThrowingLine{view_.place_m(end / 2.0F), 0};
    context.send(game::GoTo{stand.at_m(-4), stand.heading_deg});
}

void EditorScreen::draw_panel(const Context& context, const glm::vec2& end) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const float gap = scaled(12);
    const float top = is_narrow() ? end.y : gap;
    begin_panel(context, "editor", top, display.y - gap,
                is_narrow() ? display.x - 2 * gap : scaled(panel_width));
    file_rows(context);
    view_row(context, end);
    ImGui::Separator();
    tool_rows(context, tools_);
    part_rows(context);
    if (const std::optional<std::size_t> hole = context.editor.selected_hole()) hole_rows(context, *hole);
    ImGui::Separator();
    if (const std::optional<std::size_t> hole = hole_list(context)) {
        context.send(editor::Select{{{editor::Part::Kind::HolePoint, *hole, {}}}});
        // A second click shows it close up.
        if (hole == context.editor.selected_hole())
            view_.fit(box_of(Area{context.editor.course().course.holes[*hole].line_m}), end,
                      context.game.world());
    }
    sharing_rows(context);
    attribution_rows(context);
    ImGui::End();
}

} // namespace updraft::ui
