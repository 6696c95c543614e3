// Lines and marks, on a map or over the whole scene.
#include "ui/views.hpp"
#include "ui/widget_names.hpp"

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
        TextBox(mark.words, scaled(180)).draw_at(canvas, to_glm(at(0, -14)), mark.ink, card_colour);
        break;
    }
}

void draw_scale_bar(float width, const std::string& words) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const glm::vec2 start = scaled({14, 18});
    const glm::vec2 end = start + scaled({width, 4});
    canvas.AddRectFilled(to_imgui(start - scaled(1.5F)), to_imgui(end + scaled(1.5F)), dark_colour);
    canvas.AddRectFilled(to_imgui(start), to_imgui(end), text_colour);
    TextBox(words, scaled(200))
        .draw(canvas, {scaled(12), scaled(12), end.y + scaled(6)}, text_colour, card_colour);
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
        if (!mark.name.empty()) name_place(mark.name, corner + mark.place * size);
    }
}

void draw_canvas(const screens::Canvas& canvas) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(to_imgui(window_size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("ground", nullptr,
                 (card_flags & ~ImGuiWindowFlags_AlwaysAutoResize) | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("ground", to_imgui(glm::max(window_size(), 1.0F)));
    screens::Canvas::Pointer pointer{
        {}, ImGui::IsItemActive(), ImGui::IsMouseDown(ImGuiMouseButton_Left), ImGui::GetIO().MouseWheel};
    if (ImGui::IsItemHovered() ||
        ((pointer.is_held || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()))
        pointer.place = to_glm(ImGui::GetMousePos()) / scaled(1);
    canvas.point(pointer);
    draw_marks(canvas.drawing, {0, 0}, window_size());
    ImGui::End();
    if (canvas.scale_bar) draw_scale_bar(canvas.scale_bar->first, canvas.scale_bar->second);
}

} // namespace updraft::ui
