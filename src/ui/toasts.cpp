#include "ui/toasts.hpp"

#include "ui/lettering.hpp"

#include <algorithm>
#include <utility>

namespace updraft::ui {

void Toasts::add(std::string text, bool is_error) {
    // A notice gives way to the next message, but an error has its time.
    constexpr std::size_t most_toasts = 3;
    std::erase_if(toasts_, [&](const Toast& toast) { return !toast.is_error || toast.text == text; });
    if (toasts_.size() == most_toasts) toasts_.erase(toasts_.begin());
    const double reading_s = std::min(2.5 + 0.04 * static_cast<double>(text.size()), 8.0);
    toasts_.push_back({std::move(text), is_error, is_error ? 10 : reading_s});
}

void Toasts::draw(const std::string& tip, Rect room, double frame_s, OverlayLayout& layout) {
    const auto show = [&](const std::string& words, ImU32 ink, ImU32 ground) {
        const float margins = 2 * Paragraph::box_margin().x;
        const Paragraph paragraph(words, std::min(room.size().x, scaled(620)) - margins,
                                  display().is_compact() ? Font::Small : Font::Plain);
        const float width = paragraph.size().x + margins;
        const float left = std::max(std::min((window_size().x - width) / 2, room.high.x - width), room.low.x);
        layout.parts.push_back(
            paragraph.draw_boxed(*ImGui::GetForegroundDrawList(), {left, room.low.y}, {0, 0}, ink, ground));
        room.low.y = layout.parts.back().high.y + scaled(4);
    };
    // A list that has dropped down may reach the place of the tip.
    if (toasts_.empty() && !tip.empty() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        show(tip, accent_colour, card_colour);
    for (const Toast& toast : toasts_)
        show(toast.text, text_colour, toast.is_error ? screens::error_colour : IM_COL32(44, 62, 82, 255));
    std::erase_if(toasts_, [&](Toast& toast) { return (toast.left_s -= std::min(frame_s, 0.25)) < 0; });
}

} // namespace updraft::ui
