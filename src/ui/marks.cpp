// Lines and marks, on a map or over the whole scene.
#include "ui/focus.hpp"
#include "ui/layout.hpp"
#include "ui/views.hpp"

namespace updraft::ui {
namespace {

void draw_mark(ImDrawList& canvas, const screens::Drawing::Mark& mark, const glm::vec2& point) {
    using enum screens::Drawing::Mark::Shape;
    const auto at = [&](float right, float down) { return to_imgui(point + scaled({right, down})); };
    switch (mark.shape) {
    case Dot:
        canvas.AddCircleFilled(at(0, 0), scaled(mark.radius + 1.2F), dark_colour, 14);
        canvas.AddCircleFilled(at(0, 0), scaled(mark.radius), mark.ink, 14);
        small_text(point, {0.5F, 0.5F}, mark.words, dark_colour);
        break;
    case Speck:
        canvas.AddRectFilled(at(-mark.radius, -mark.radius), at(mark.radius, mark.radius), mark.ink);
        break;
    case Ring:
        canvas.AddCircle(at(0, 0), scaled(mark.radius), mark.ink, 40, scaled(1.5F));
        break;
    case Flag:
        canvas.AddLine(at(0, 0), at(0, -13), text_colour, scaled(1.5F));
        canvas.AddTriangleFilled(at(0, -13), at(9, -10), at(0, -6), mark.ink);
        break;
    case Label:
        Paragraph(mark.words, scaled(160))
            .draw_boxed(canvas, to_glm(at(0, -14)), {0.5F, 1}, mark.ink, card_colour);
        break;
    }
}

void draw_scale_bar(float width, const std::string& words, float foot) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const glm::vec2 start(edge_gap() + scaled(2), foot - edge_gap() - scaled(6));
    const Rect bar{start, start + scaled({width, 4})};
    fill(canvas, bar.grown(scaled(1.5F)), dark_colour);
    fill(canvas, bar, text_colour);
    Paragraph(words, scaled(200), Font::Small)
        .draw_boxed(canvas, {edge_gap(), start.y - scaled(6)}, {0, 1}, text_colour, card_colour);
}

} // namespace

void draw_marks(const screens::Drawing& drawing, const glm::vec2& corner, const glm::vec2& size) {
    // Dear ImGui's indices have 16 bits in a browser, so a window can hold only so many vertices.
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const screens::Drawing::Line& line : drawing.lines)
        if (canvas.VtxBuffer.Size < 40000)
            canvas.AddLine(to_imgui(corner + line.from * size), to_imgui(corner + line.to * size), line.ink,
                           scaled(line.width));
    for (const screens::Drawing::Mark& mark : drawing.marks) {
        if (canvas.VtxBuffer.Size < 60000) draw_mark(canvas, mark, corner + mark.place * size);
        if (!mark.name.empty())
            Focus::current().add_place(mark.name, {corner + mark.place * size, corner + mark.place * size});
    }
}

void draw_canvas(const screens::Canvas& canvas) {
    begin_bare_window("ground", {{}, window_size()}, ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::InvisibleButton("ground", to_imgui(glm::max(window_size(), 1.0F)));
    screens::Canvas::Pointer pointer{
        {}, ImGui::IsItemActive(), ImGui::IsMouseDown(ImGuiMouseButton_Left), ImGui::GetIO().MouseWheel};
    if (ImGui::IsItemHovered() ||
        ((pointer.is_held || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()))
        pointer.place = to_glm(ImGui::GetMousePos()) / scaled(1);
    canvas.point(pointer);
    draw_marks(canvas.drawing, {0, 0}, window_size());
    ImGui::End();
    if (canvas.scale_bar)
        draw_scale_bar(canvas.scale_bar->first, canvas.scale_bar->second,
                       scaled(canvas.end.y - (display().is_touched ? 0 : 36)));
}

} // namespace updraft::ui
