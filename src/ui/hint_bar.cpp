// The keys of the current phase, along the bottom. It is only drawn, so it never takes a key or a click.
#include "ui/views.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

using screens::Hint;

float cap_width(const std::string& key) {
    return std::max(ImGui::CalcTextSize(key.c_str()).x + scaled(10), scaled(20));
}

float hint_width(const Hint& hint) {
    float width = ImGui::CalcTextSize(hint.meaning.c_str()).x + scaled(17);
    for (const std::string& key : hint.keys) width += cap_width(key) + scaled(3);
    return width;
}

// The first hint of a bright row is the way forward.
void draw_hints(std::span<const Hint> hints, float centre_x, float top, bool is_bright) {
    float width = 0;
    for (const Hint& hint : hints) width += hint_width(hint);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    float x = std::round(centre_x - width / 2 + scaled(7));
    canvas.AddRectFilled({x - scaled(7), top}, {x + width - scaled(5), top + scaled(30)}, card_colour,
                         scaled(9));
    const float text_y = std::round(top + scaled(7));
    for (const Hint& hint : hints) {
        const bool leads = is_bright && &hint == hints.data();
        float cap_x = x;
        for (const std::string& key : hint.keys) {
            canvas.AddRectFilled({cap_x, top + scaled(5)}, {cap_x + cap_width(key), top + scaled(25)},
                                 leads ? accent_colour : IM_COL32(255, 255, 255, 48), scaled(4));
            canvas.AddText({cap_x + (cap_width(key) - ImGui::CalcTextSize(key.c_str()).x) / 2, text_y},
                           leads ? dark_colour : text_colour, key.c_str());
            cap_x += cap_width(key) + scaled(3);
        }
        canvas.AddText({cap_x + scaled(3), text_y}, is_bright ? text_colour : muted_colour,
                       hint.meaning.c_str());
        x += hint_width(hint);
    }
}

} // namespace

float hint_bar(std::vector<Hint> hints) {
    const float width = window_size().x;
    // In a narrow window the least needed hints go, and then the rest wrap.
    for (const std::string_view spare : {"Camera", "Body", "Disc", "Back", "Copy link"}) {
        float whole_width = scaled(16);
        for (const Hint& hint : hints) whole_width += hint_width(hint);
        if (whole_width > width)
            std::erase_if(hints, [&](const Hint& hint) { return hint.meaning == spare; });
    }
    std::vector<std::span<const Hint>> rows;
    float row_width = width;
    for (const Hint& hint : hints) {
        row_width += hint_width(hint);
        if (row_width > width - scaled(16)) {
            rows.emplace_back(&hint, 0);
            row_width = hint_width(hint);
        }
        rows.back() = {rows.back().data(), rows.back().size() + 1};
    }
    for (std::size_t i = 0; i < rows.size(); ++i)
        draw_hints(rows[i], width / 2,
                   ImGui::GetIO().DisplaySize.y - scaled(8 + 34 * static_cast<float>(rows.size() - i)),
                   i == 0);
    return scaled(14 + 34 * static_cast<float>(rows.size()));
}

} // namespace updraft::ui
