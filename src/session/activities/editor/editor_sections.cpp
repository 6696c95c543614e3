// The parts of the editor's panel.

#include "editor/parts.hpp"
#include "formats/text.hpp"
#include "match/match.hpp"
#include "match/score_sheet.hpp"
#include "session/activities/editor/course_drawing.hpp"
#include "session/activities/editor/editor_tools.hpp"
#include "session/panels/sharing.hpp"
#include "session/services.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::session {
namespace {

using editor::Action;

// A slider's many changes are undone together.
void send_edit(const Form& form, const editor::Edit& edit) {
    form.send(form.is_sliding() ? Command(editor::Drag{edit}) : edit);
}

void rating_rows(Form& form, std::size_t index, Hole hole) {
    constexpr std::array names{"Beginner", "Amateur", "Professional"};
    const editor::Editor& editor = form.services().editor;
    if (const std::optional<double> progress = editor.rating_progress()) {
        form.add(screens::ProgressBar{*progress});
        form.buttons({form.button("Stop rating", Action::StopRating)});
        return;
    }
    form.buttons(
        {form.button("Try this hole", Action::TryHole), form.button("Rate this hole", Action::RateHole)});
    const std::optional<editor::Rating>& rating = editor.rating();
    if (!rating || rating->hole != index) return;
    for (std::size_t skill = 0; skill < names.size(); ++skill) {
        const editor::Rating::AtSkill& result = rating->skills.at(skill);
        form.readout(names.at(skill),
                     fmt::format("{:.1f} throws, {:.0f}% with a penalty", result.mean_throws,
                                 100 * result.penalty_share),
                     skill_inks.at(skill));
    }
    const int par = rating->suggested_par();
    if (std::exchange(hole.par, par) == par)
        form.text(fmt::format("From {} plays each. Par {} suits it.", editor::Rating::plays, par));
    else
        form.buttons({form.button(fmt::format("Make it par {}", par), editor::SetHole{index, hole}, true)});
}

void part_rows(Form& form, const editor::Part& part) {
    using Kind = editor::Part::Kind;
    const CourseDescription& course = form.services().editor.course();
    // The ends of a hole go only with it, and its own rows offer that.
    if (part.kind == Kind::HolePoint &&
        (part.point.value_or(0) == 0 || *part.point + 1 == course.course.holes.at(part.index).line_m.size()))
        return;
    form.separator();
    form.add(screens::Buttons{
        {form.button("Remove", Action::RemoveSelected)}, editor::name_of(part, course), "", 214, true});
    if (part.kind == Kind::Mandatory && !editor::place_of({Kind::DropZone, part.index, part.point}, course))
        form.buttons(
            {form.button("Add a drop zone", editor::Edit(editor::AddDropZone{part}))},
            "A miss is played on from its drop zone. With none, it is played again from the same lie");
    if (part.kind != Kind::Prop) return;
    const Prop& prop = course.props.at(part.index);
    const bool is_rock = prop.kind == Prop::Kind::Boulder;
    form.number({is_rock ? "Width" : "Height", Prop::size_range, is_rock ? 0.5 : 2, is_rock ? 8.0 : 25, ""},
                prop.size_m, [&](double size_m) {
                    send_edit(form, editor::SetProp{part.index, {prop.kind, prop.place_m, size_m}});
                });
}

void hole_rows(Form& form, std::size_t index) {
    const std::vector<Hole>& holes = form.services().editor.course().course.holes;
    const Draft<Hole> hole(holes.at(index), [&form, index](const Hole& changed) {
        send_edit(form, editor::SetHole{index, changed});
    });
    form.separator();
    form.add(screens::Buttons{.label = fmt::format("Hole {}", index + 1),
                              .is_title = true,
                              .detail = length_and_climb(form, *hole)});
    rating_rows(form, index, *hole);
    form.field("Hole's name", "None", hole->name,
               [set = hole.setter(&Hole::name)](const std::string& name) { set(one_short_line(name)); });
    form.field("Tip", "Shown on the tee", hole->tip, hole.setter(&Hole::tip));
    form.number({"Par", {1, 10, ""}, 2, 6, ""}, hole->par,
                [set = hole.setter(&Hole::par)](double par) { set(static_cast<int>(std::lround(par))); });
    form.number({"Fairway ±", {0, 50, "m"}, 2, 25, "It is cleared this far to each side of the line"},
                hole->fairway_m, hole.setter(&Hole::fairway_m));
    form.number({"Bounds ±", {5, 500, "m"}, 10, 100, "Further from the line than this is out of bounds"},
                hole->bounds_m, hole.setter(&Hole::bounds_m));
    const auto moves_to = [&](std::size_t place) {
        return [&form, index, place, count = holes.size()] {
            if (place < count) form.send(editor::ReorderHole{index, place});
        };
    };
    form.buttons(
        {{"Earlier", moves_to(index - 1)},
         {"Later", moves_to(index + 1)},
         form.button("Remove the hole", editor::RemovePart{{editor::Part::Kind::HolePoint, index, {}}})});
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

} // namespace

void course_file_rows(Form& form) {
    const editor::Editor& editor = form.services().editor;
    form.buttons({form.button("Undo", Action::Undo), form.button("Redo", Action::Redo),
                  form.button("Save", Action::Save, !editor.is_saved()), form.button("Done", Action::Close)});
    form.field("Course", "Its name", editor.course().course.name,
               [&form](const std::string& name) { form.send(editor::Rename{name}); });
}

void tool_rows(Form& form, EditorTools& tools) {
    constexpr std::size_t per_row = 4;
    for (std::size_t first = 0; first < tool_words.size(); first += per_row) {
        std::vector<std::string> labels;
        for (std::size_t tool = first; tool < first + per_row; ++tool)
            labels.emplace_back(tool_words.at(tool).label);
        form.options("", labels, static_cast<std::size_t>(tools.tool) - first,
                     [&tools, first](std::size_t index) {
                         tools.tool = static_cast<Tool>(first + index);
                         tools.points_m.clear();
                     });
    }
    if (tools.is_brush())
        form.number({"Brush", {1, 200, "m"}, 2, 60, "Its radius"}, tools.brush_m,
                    [&tools](double radius_m) { tools.brush_m = radius_m; });
    constexpr double most = Wood::most_trees_per_hectare;
    if (tools.tool == Tool::Woods)
        form.number({"Trees/ha", {1, most, ""}, 10, most, "Trees to the hectare, which is 100 m by 100 m"},
                    tools.trees_per_hectare, [&tools](double count) { tools.trees_per_hectare = count; });
    if (tools.tool != Tool::Cloth) return;
    std::vector<std::string> rigs(game::plantings.size());
    std::ranges::transform(game::plantings, rigs.begin(), &game::Planting::label);
    form.options("", rigs, static_cast<std::size_t>(tools.rig),
                 [&tools](std::size_t index) { tools.rig = game::plantings.at(index).rig; });
}

void selection_rows(Form& form) {
    const editor::Editor& editor = form.services().editor;
    if (editor.selected()) part_rows(form, *editor.selected());
    if (const std::optional<std::size_t> hole = editor.selected_hole()) hole_rows(form, *hole);
}

void hole_list(Form& form, const Callback<std::size_t>& choose) {
    const std::vector<Hole>& holes = form.services().editor.course().course.holes;
    const auto item = [&form, &holes, choose](std::size_t index) {
        return screens::Item{
            match::hole_title(index, holes[index]),
            fmt::format("par {}, {}", holes[index].par, form.length(holes[index].length_m(), 0)),
            index == form.services().editor.selected_hole(), [choose, index] { choose(index); }};
    };
    form.add(screens::List{"holes", holes.size(), item, static_cast<float>(holes.size())});
    int par = 0;
    for (const Hole& hole : holes) par += hole.par;
    const Units units = form.settings().units;
    form.text(holes.empty() ? "There are no holes yet."
                            : fmt::format("In all: par {}, {:.0f} {}", par, match::card_length(holes, units),
                                          shown_unit("m", units).name));
}

void course_sharing_rows(Form& form) {
    const editor::Editor& editor = form.services().editor;
    const auto discard = [&form, &editor] {
        if (editor.has_changes())
            form.confirm("Discard the changes?", discard_words(editor), "Discard", Action::Discard);
        else
            form.send(game::Message{"There are no changes to discard", false});
    };
    form.buttons({{"Copy link", [&form, &editor] { copy_course(form, editor.course()); }},
                  form.button("Export", Action::Export),
                  {"Discard changes", discard}});
}

} // namespace updraft::session
