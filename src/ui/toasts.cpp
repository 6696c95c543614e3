#include "ui/toasts.hpp"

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

Column Toasts::draw(Column room, double frame_s) {
    for (const Toast& toast : toasts_) {
        const TextBox box(toast.text, room.right - room.left);
        box.draw(*ImGui::GetForegroundDrawList(), room, text_colour,
                 toast.is_error ? screens::error_colour : card_colour | IM_COL32_A_MASK);
        room.top += box.height() + scaled(6);
    }
    std::erase_if(toasts_, [&](Toast& toast) { return (toast.left_s -= std::min(frame_s, 0.25)) < 0; });
    return room;
}

} // namespace updraft::ui
