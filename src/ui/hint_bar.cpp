// The keys of the current phase, along the bottom. A click on a hint does what its key does.
#include "ui/focus.hpp"
#include "ui/layout.hpp"
#include "ui/lettering.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <variant>
#include <vector>

namespace updraft::ui {
namespace {

using screens::Hint;

float cap_width(const std::string& key) { return std::max(text_width(key) + scaled(10), scaled(20)); }

float hint_width(const Hint& hint) {
    float width = text_width(hint.meaning) + scaled(17);
    for (const std::string& key : hint.keys) width += cap_width(key) + scaled(3);
    return width;
}

float bar_width(const std::vector<Hint>& hints) {
    float width = scaled(2);
    for (const Hint& hint : hints) width += hint_width(hint);
    return width;
}

void draw_hint(const Hint& hint, const Rect& rect, bool leads) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    float left = rect.low.x + scaled(7);
    for (const std::string& key : hint.keys) {
        const Rect cap{{left, rect.low.y + scaled(5)}, {left + cap_width(key), rect.high.y - scaled(5)}};
        fill(canvas, cap, leads ? accent_colour : IM_COL32(255, 255, 255, 48), scaled(4));
        place_text(canvas, cap.middle(), {0.5F, 0.5F}, key, leads ? dark_colour : text_colour);
        left = cap.high.x + scaled(3);
    }
    place_text(canvas, {left + scaled(3), rect.middle().y}, {0, 0.5F}, hint.meaning, text_colour);
}

} // namespace

float draw_hint_bar(std::vector<Hint> hints, const Rect& area, OverlayLayout& layout) {
    // In a narrow window the spare hints go first, and then the last ones.
    while (hints.size() > 1 && bar_width(hints) > area.size().x) {
        const auto spare = std::ranges::find(hints, true, &Hint::is_spare);
        hints.erase(spare != hints.end() ? spare : hints.end() - 1);
    }
    if (hints.empty()) return area.high.y;
    float left = std::round(area.middle().x - bar_width(hints) / 2);
    const Rect bar{{left, area.high.y - scaled(30)}, {left + bar_width(hints), area.high.y}};
    layout.parts.push_back(bar);
    fill(*ImGui::GetBackgroundDrawList(), bar, card_colour, scaled(9));
    for (const Hint& hint : hints) {
        const Rect rect{{left, bar.low.y}, {left + hint_width(hint), bar.high.y}};
        draw_hint(hint, rect, &hint == hints.data());
        left = rect.high.x;
        if (hint.actions.size() != 1 || std::holds_alternative<game::Control>(hint.actions[0])) continue;
        layout.touch.buttons.push_back({hint.actions[0], rect});
        Focus::current().add_place(hint.meaning + " hint", rect);
    }
    return bar.low.y;
}

} // namespace updraft::ui
