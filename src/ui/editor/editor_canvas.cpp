#include "ui/editor/editor_canvas.hpp"

#include "editor/parts.hpp"
#include "scene/pick.hpp"
#include "ui/editor/course_drawing.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace updraft::ui {
namespace {

float reach_of_pointer() { return scaled(is_touched() ? 22 : 12); }

std::optional<glm::dvec2> ground_under(const Context& context, const glm::vec2& point) {
    return scene::pick_ground(context.camera, context.game.world(),
                              point / to_glm(ImGui::GetIO().DisplaySize));
}

float gap_on_screen(const Context& context, const glm::dvec2& place_m, const glm::vec2& point) {
    const std::optional<glm::vec2> shown = point_on_screen(context, place_m);
    return shown ? glm::distance(*shown, point) : FLT_MAX;
}

std::optional<editor::Part> part_under(const Context& context, const glm::vec2& point) {
    const CourseDescription& course = context.editor.course();
    std::optional<editor::Part> nearest;
    float least = reach_of_pointer();
    for (const editor::Part& part : editor::parts_of(course, context.editor.selected()))
        if (const float gap = gap_on_screen(context, editor::place_of(part, course).value(), point);
            gap < least) {
            least = gap;
            nearest = part;
        }
    return nearest;
}

// The one whose line is nearest. The selected one has a head start.
std::optional<std::size_t> hole_near(const Context& context, const glm::dvec2& place_m, double most_m) {
    const std::vector<Hole>& holes = context.editor.course().course.holes;
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < holes.size(); ++index)
        if (const double distance_m = holes[index].distance_from_line_m(place_m) *
                                      (index == context.editor.selected_hole() ? 0.5 : 1);
            distance_m < most_m) {
            most_m = distance_m;
            nearest = index;
        }
    return nearest;
}

void select_at(const Context& context, const glm::vec2& point, const std::optional<glm::dvec2>& place_m) {
    std::optional<editor::Part> part = part_under(context, point);
    if (const auto hole = !part && place_m ? hole_near(context, *place_m, 5) : std::nullopt)
        part = {editor::Part::Kind::HolePoint, *hole, {}};
    context.send(editor::Select{part});
}

void add_to_hole(const Context& context, Tool tool, const glm::dvec2& place_m) {
    const std::optional<std::size_t> hole = hole_near(context, place_m, 150);
    if (!hole)
        context.show_error("There is no hole near that place");
    else
        context.send(tool == Tool::Bend ? editor::Edit(editor::AddBend{*hole, place_m})
                                        : editor::AddMandatory{*hole, place_m});
}

void add_corner(const Context& context, EditorTools& tools, const glm::vec2& point,
                const glm::dvec2& place_m) {
    std::vector<glm::dvec2>& points_m = tools.points_m;
    const auto is_clicked = [&](const glm::dvec2& corner_m) {
        return gap_on_screen(context, corner_m, point) < reach_of_pointer();
    };
    // The last corner again is a double click.
    if (points_m.empty() || (!is_clicked(points_m.front()) && !is_clicked(points_m.back())))
        points_m.push_back(place_m);
    else if (points_m.size() >= 3)
        context.send(editor::AddArea{tools.tool == Tool::Pond ? editor::Part::Kind::Water
                                                              : editor::Part::Kind::OutOfBounds,
                                     {std::exchange(points_m, {})}});
}

void click(const Context& context, EditorTools& tools, const glm::vec2& point) {
    const std::optional<glm::dvec2> place_m = ground_under(context, point);
    if (tools.tool == Tool::Move) select_at(context, point, place_m);
    if (!place_m) return;
    switch (tools.tool) {
    case Tool::Hole:
        if (tools.points_m.empty())
            tools.points_m = {*place_m};
        else
            context.send(editor::AddHole{std::exchange(tools.points_m, {}).front(), *place_m});
        break;
    case Tool::Bend:
    case Tool::Mandatory:
        add_to_hole(context, tools.tool, *place_m);
        break;
    case Tool::OutOfBounds:
    case Tool::Pond:
        add_corner(context, tools, point, *place_m);
        break;
    case Tool::Oak:
    case Tool::Pine:
        context.send(Prop{tools.tool == Tool::Oak ? Prop::Kind::Oak : Prop::Kind::Pine, *place_m, 12});
        break;
    case Tool::Rock:
        context.send(Prop{Prop::Kind::Boulder, *place_m, 2});
        break;
    case Tool::Cloth:
        context.send(editor::AddCloth{tools.rig, *place_m, context.camera.heading_deg()});
        break;
    case Tool::Move:
    case Tool::Woods:
    case Tool::Clearing:
        break;
    }
}

void extend_stroke(const Context& context, EditorTools& tools, const glm::vec2& point) {
    const std::optional<glm::dvec2> place_m = ground_under(context, point);
    if (place_m &&
        (tools.points_m.empty() || glm::distance(*place_m, tools.points_m.back()) > 0.6 * tools.brush_m))
        tools.points_m.push_back(*place_m);
}

void end_stroke(const Context& context, EditorTools& tools) {
    if (tools.points_m.empty()) return;
    context.send(Wood{{std::exchange(tools.points_m, {}), tools.brush_m},
                      tools.tool == Tool::Woods ? tools.trees_per_hectare : 0});
}

} // namespace

void EditorCanvas::follow_drag(const Context& context, EditorTools& tools, AerialView* view, Grip& grip) {
    const glm::vec2 point = ImGui::IsMousePosValid() ? to_glm(ImGui::GetMousePos()) : grip.last;
    grip.has_moved = grip.has_moved || glm::distance(point, grip.first) > scaled(4);
    if (tools.is_brush()) extend_stroke(context, tools, point);
    if (!grip.has_moved || point == grip.last) return;
    const glm::vec2 step = point - std::exchange(grip.last, point);
    if (tools.is_brush()) return;
    if (!grip.part) {
        if (view != nullptr) view->drag(step);
    } else if (const std::optional<glm::dvec2> place_m = ground_under(context, point + grip.to_part)) {
        context.send(editor::Drag{editor::MovePart{*grip.part, *place_m}});
    }
}

void EditorCanvas::draw(const Context& context, EditorTools& tools, AerialView* view) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("ground", nullptr,
                 (card_flags & ~ImGuiWindowFlags_AlwaysAutoResize) | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("ground", to_imgui(glm::max(to_glm(io.DisplaySize), 1.0F)));
    const glm::vec2 point = to_glm(io.MousePos);
    const bool is_pointed_at = ImGui::IsItemHovered();
    const std::optional<editor::Part> pointed =
        is_pointed_at && !tools.is_brush() ? part_under(context, point) : std::nullopt;
    if (is_pointed_at && view != nullptr && io.MouseWheel != 0) view->zoom(io.MouseWheel, point);
    if (ImGui::IsItemActivated()) {
        grip_ = {point, point, pointed};
        if (pointed)
            grip_->to_part =
                point_on_screen(context, editor::place_of(*pointed, context.editor.course()).value())
                    .value() -
                point;
    }
    if (grip_) follow_drag(context, tools, view, *grip_);
    if (grip_ && !ImGui::IsItemActive()) {
        if (tools.is_brush())
            end_stroke(context, tools);
        else if (!grip_->has_moved)
            click(context, tools, grip_->first);
        grip_.reset();
    }
    draw_course(context, tools, pointed, is_pointed_at ? ground_under(context, point) : std::nullopt);
    ImGui::End();
}

} // namespace updraft::ui
