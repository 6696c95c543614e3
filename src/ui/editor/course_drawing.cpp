#include "ui/editor/course_drawing.hpp"

#include "core/geometry.hpp"
#include "editor/parts.hpp"
#include "ui/lettering.hpp"
#include "ui/widget_names.hpp"
#include "world/bounds.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace updraft::ui {
namespace {

using editor::Part;

constexpr ImU32 barred_ink = IM_COL32(255, 95, 80, 255);
constexpr ImU32 pond_ink = IM_COL32(130, 205, 255, 255);
constexpr ImU32 prop_ink = IM_COL32(190, 240, 150, 255);

ImU32 with_opacity(ImU32 colour, int opacity) {
    return (colour & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, opacity);
}

std::optional<glm::vec2> window_point(const Context& context, const glm::dvec3& position_m) {
    const std::optional<glm::vec2> share = context.camera.to_screen(position_m);
    return share ? std::optional(*share * to_glm(ImGui::GetIO().DisplaySize)) : std::nullopt;
}

class CoursePainter {
public:
    explicit CoursePainter(const Context& context) : context_(context), course_(context.editor.course()) {}

    void draw_rating(const editor::Rating& rating) {
        for (std::size_t skill = 0; skill < rating.skills.size(); ++skill)
            for (const std::vector<glm::dvec3>& path_m : rating.skills.at(skill).paths_m) {
                for (std::size_t point = 1; point < path_m.size(); ++point)
                    segment(path_m[point - 1], path_m[point], with_opacity(skill_inks.at(skill), 130), 1.2F);
                if (const auto end = window_point(context_, path_m.back()))
                    dot(*end, 2.2F, skill_inks.at(skill));
            }
    }

    void draw_lines() {
        for (const Hole& hole : course_.course.holes) {
            const bool is_selected = static_cast<std::size_t>(&hole - course_.course.holes.data()) ==
                                     context_.editor.selected_hole();
            path(hole.line_m, false, is_selected ? accent_colour : with_opacity(text_colour, 190),
                 is_selected ? 2.5F : 1.5F);
            for (const Mandatory& mandatory : hole.mandatories)
                path({mandatory.place_m, barred_to_m(hole, mandatory)}, false,
                     with_opacity(barred_ink, is_selected ? 255 : 110), 1.5F);
        }
        if (const std::optional<std::size_t> index = context_.editor.selected_hole())
            for (const glm::dvec2& stake_m : bounds_stakes_m(course_.course.holes.at(*index)))
                if (const auto point = point_on_screen(context_, stake_m)) dot(*point, 1.2F, text_colour);
        for (const Area& area : course_.course.out_of_bounds)
            path(area.points_m, area.radius_m == 0, barred_ink, 2);
        if (const std::optional<Part>& part = context_.editor.selected();
            part && part->kind == Part::Kind::Water) {
            const Area& pond = course_.course.water.at(part->index);
            path(pond.points_m, pond.radius_m == 0, pond_ink, 2);
        }
    }

    void draw_markers(const std::optional<Part>& pointed) {
        const std::optional<Part>& selected = context_.editor.selected();
        for (const Part& part : editor::parts_of(course_, selected))
            if (const auto point = point_on_screen(context_, editor::place_of(part, course_).value());
                point && is_in_window(*point))
                draw_marker(part, *point, part == selected || part == pointed);
        // The panel has the length too, so the label hides the ground only while the eye is on the pointer.
        if (!context_.editor.history().is_dragging()) {
            if (pointed)
                label(editor::place_of(*pointed, course_).value(), editor::name_of(*pointed, course_),
                      text_colour);
        } else if (const std::optional<std::size_t> index = context_.editor.selected_hole()) {
            measure(course_.course.holes.at(*index));
        }
    }

    void draw_tool(const EditorTools& tools, const std::optional<glm::dvec2>& pointed_m) {
        std::vector<glm::dvec2> points_m = tools.points_m;
        if (pointed_m) points_m.push_back(*pointed_m);
        if (tools.is_brush()) {
            for (const glm::dvec2& point_m : points_m)
                ring(point_m, tools.brush_m, tools.tool == Tool::Woods ? prop_ink : text_colour);
            return;
        }
        if (tools.points_m.empty()) return;
        path(points_m, false, accent_colour, 2);
        for (const glm::dvec2& point_m : tools.points_m)
            if (const auto point = point_on_screen(context_, point_m))
                dot(*point, point_m == points_m.front() ? 6 : 3, accent_colour);
        if (tools.tool == Tool::Hole && pointed_m) measure({.line_m = points_m});
    }

private:
    // Dear ImGui's indices have 16 bits in a browser.
    bool has_room() const { return canvas_.VtxBuffer.Size < 56000; }

    static bool is_in_window(const glm::vec2& point) {
        return glm::clamp(point, glm::vec2(0), to_glm(ImGui::GetIO().DisplaySize)) == point;
    }

    void segment(const glm::dvec3& from_m, const glm::dvec3& to_m, ImU32 colour, float width) {
        const auto from = window_point(context_, from_m);
        const auto to = window_point(context_, to_m);
        if (from && to && has_room()) canvas_.AddLine(to_imgui(*from), to_imgui(*to), colour, scaled(width));
    }

    // In short pieces, which follow the ground and stop short of the camera's back.
    void path(const std::vector<glm::dvec2>& points_m, bool is_closed, ImU32 colour, float width) {
        const auto on_ground_m = [&](const glm::dvec2& place_m) {
            return glm::dvec3(place_m, context_.game.world().height_m(place_m));
        };
        for (std::size_t point = is_closed ? 0 : 1; point < points_m.size(); ++point) {
            const glm::dvec2& from_m = points_m[(point + points_m.size() - 1) % points_m.size()];
            const int pieces =
                static_cast<int>(std::clamp(glm::distance(from_m, points_m[point]) / 3, 1.0, 60.0));
            const auto at_m = [&](int piece) {
                return on_ground_m(glm::mix(from_m, points_m[point], static_cast<double>(piece) / pieces));
            };
            for (int piece = 0; piece < pieces; ++piece) segment(at_m(piece), at_m(piece + 1), colour, width);
        }
    }

    void ring(const glm::dvec2& middle_m, double radius_m, ImU32 colour) {
        std::vector<glm::dvec2> points_m;
        for (int angle_deg = 0; angle_deg < 360; angle_deg += 15)
            points_m.push_back(ThrowingLine{middle_m, 1.0 * angle_deg}.at_m(radius_m));
        path(points_m, true, with_opacity(colour, 170), 1.5F);
    }

    void dot(const glm::vec2& point, float radius, ImU32 colour) {
        if (!has_room()) return;
        canvas_.AddCircleFilled(to_imgui(point), scaled(radius + 1.2F), ink_colour, 14);
        canvas_.AddCircleFilled(to_imgui(point), scaled(radius), colour, 14);
    }

    void draw_marker(const Part& part, const glm::vec2& point, bool is_lit) {
        const std::string name = editor::name_of(part, course_);
        if (part.kind != Part::Kind::Prop) name_place(name, point);
        float radius = part.is_of_area() && !part.point ? 6 : 4;
        ImU32 colour = part.kind == Part::Kind::Mandatory || part.kind == Part::Kind::OutOfBounds ? barred_ink
                                                                                                  : prop_ink;
        if (part.kind == Part::Kind::Water) colour = pond_ink;
        const bool is_tee = part.kind == Part::Kind::HolePoint && part.point == 0U;
        if (part.kind == Part::Kind::HolePoint) {
            const bool is_basket = *part.point + 1 == course_.course.holes[part.index].line_m.size();
            colour = is_basket ? accent_colour : text_colour;
            radius += (is_tee ? 5.0F : 0) + (is_basket ? 2.0F : 0);
        }
        if (is_lit) canvas_.AddCircle(to_imgui(point), scaled(radius + 4), text_colour, 20, scaled(2));
        dot(point, radius, colour);
        if (is_tee) small_text(point, {0.5F, 0.5F}, fmt::to_string(part.index + 1), ink_colour);
    }

    void label(const glm::dvec2& place_m, const std::string& words, ImU32 colour) {
        const std::optional<glm::vec2> point = point_on_screen(context_, place_m);
        if (!point || !is_in_window(*point)) return;
        TextBox(words, scaled(180)).draw_at(canvas_, *point - glm::vec2(0, scaled(14)), colour, card_colour);
    }

    void measure(const Hole& hole) {
        label(hole.basket_m(), length_and_climb(context_, hole), accent_colour);
    }

    const Context& context_;
    const CourseDescription& course_;
    ImDrawList& canvas_ = *ImGui::GetWindowDrawList();
};

} // namespace

std::optional<glm::vec2> point_on_screen(const Context& context, const glm::dvec2& place_m) {
    return window_point(context, {place_m, context.game.world().height_m(place_m)});
}

void draw_course(const Context& context, const EditorTools& tools, const std::optional<Part>& pointed,
                 const std::optional<glm::dvec2>& pointed_m) {
    CoursePainter painter(context);
    if (context.editor.rating()) painter.draw_rating(*context.editor.rating());
    painter.draw_lines();
    painter.draw_markers(pointed);
    painter.draw_tool(tools, pointed_m);
}

std::string length_and_climb(const Context& context, const Hole& hole) {
    const World& world = context.game.world();
    const double climb_m = world.height_m(hole.basket_m()) - world.height_m(hole.tee_m());
    const std::string length = context.length(hole.length_m(), 0);
    if (std::abs(climb_m) < 0.05) return length + ", level";
    return fmt::format("{}, {} {}", length, context.length(std::abs(climb_m)), climb_m > 0 ? "up" : "down");
}

} // namespace updraft::ui
