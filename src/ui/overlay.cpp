#include "ui/overlay.hpp"

#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace updraft::ui {
namespace {

// Earlier labels matter more; one that would cover them is left out.
void draw_labels(const std::vector<scene::Label>& labels) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const glm::vec2 display(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
    std::vector<glm::vec2> taken;
    for (const scene::Label& label : labels) {
        const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
        const glm::vec2 corner =
            glm::round(label.screen * display - glm::vec2(size.x / 2, size.y + scaled(3)));
        const auto overlaps = [&](const glm::vec2& other) {
            return std::abs(other.x - corner.x) < size.x + scaled(12) &&
                   std::abs(other.y - corner.y) < size.y + scaled(4);
        };
        if (std::ranges::any_of(taken, overlaps)) continue;
        taken.push_back(corner);
        const auto faded = [&](ImU32 colour, float opacity) {
            return (colour & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, static_cast<int>(255 * opacity));
        };
        canvas.AddRectFilled({corner.x - scaled(5), corner.y - scaled(2)},
                             {corner.x + size.x + scaled(5), corner.y + size.y + scaled(2)},
                             faded(card_colour, 0.72F * label.opacity * label.opacity), scaled(5));
        canvas.AddText({corner.x, corner.y}, label.opacity < 1 ? text_colour : accent_colour,
                       label.text.c_str());
    }
}

} // namespace

void Overlay::draw(const Context& context, const std::vector<scene::Label>& labels, double frame_s) {
    draw_labels(labels);
    status_card(context);
    hint_bar(context, ImGui::GetIO().DisplaySize.x);
    if (shows_panel_) draw_panel(context);
    if (message_left_s_ > 0) draw_message();
    message_left_s_ -= std::min(frame_s, 0.25);
}

void Overlay::show_message(std::string message, bool is_error) {
    message_ = std::move(message);
    message_is_error_ = is_error;
    message_left_s_ = is_error ? 10 : 3;
}

void Overlay::draw_panel(const Context& context) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = scaled(284);
    ImGui::SetNextWindowPos({display.x - scaled(12), scaled(12)}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(display.y - scaled(64), scaled(64))});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("panel", nullptr, card_flags);
    // All but the rounded corners. A window is not drawn in the frame in which it appears.
    const glm::vec2 corner(ImGui::GetWindowPos().x, ImGui::GetWindowPos().y);
    const glm::vec2 size(ImGui::GetWindowWidth(), ImGui::GetWindowHeight());
    if (!ImGui::IsWindowAppearing())
        context.requests.covered = glm::vec4(corner + scaled(4), corner + size - scaled(4)) /
                                   glm::vec4(display.x, display.y, display.x, display.y);
    body_section(context);
    release_section(context);
    air_.draw(context);
    cloth_section(context);
    view_section(context);
    ImGui::End();
}

void Overlay::draw_message() const {
    const float display_width = ImGui::GetIO().DisplaySize.x;
    ImGui::SetNextWindowPos({display_width / 2, scaled(12)}, ImGuiCond_Always, {0.5F, 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, message_is_error_ ? error_colour : card_colour);
    ImGui::Begin("message", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(std::min(scaled(600), display_width * 0.8F));
    text(message_, text_colour);
    ImGui::PopTextWrapPos();
    ImGui::End();
    ImGui::PopStyleColor();
}

} // namespace updraft::ui
