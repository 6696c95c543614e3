// The stick and the buttons for fingers. They are only drawn here: app/touch.cpp reads them.
#include "ui/views.hpp"
#include "ui/widget_names.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

using screens::Action;
using screens::Hint;

constexpr float edge_gap = 12;
constexpr float pill_height = 40;
constexpr float main_size = 84;
constexpr float stick_radius = 46;

void touch_button(TouchLayout& layout, const Hint& hint, const glm::vec2& high, const glm::vec2& size,
                  bool is_main) {
    const glm::vec2 low = high - size;
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(low), to_imgui(high),
                                                  is_main ? accent_colour : card_colour, size.y / 2);
    push_font(is_main ? Font::Bold : Font::Plain);
    place_text(*ImGui::GetBackgroundDrawList(), (low + high) / 2.0F, {0.5F, 0.5F}, hint.meaning,
               is_main ? dark_colour : text_colour);
    ImGui::PopFont();
    // The button is a little larger than it looks, so that a near miss is not a tap on the ground.
    const float margin = scaled(is_main ? 8 : 3);
    layout.buttons.push_back({hint.actions.front(), low - margin, high + margin});
    name_place(hint.meaning, (low + high) / 2.0F);
}

// Lays the buttons out from the right, in as many rows as it takes. Returns where a further button would end.
glm::vec2 pill_rows(TouchLayout& layout, const std::vector<Hint>& hints, float left, glm::vec2 high,
                    float row_step) {
    const float right = high.x;
    for (const Hint& hint : hints) {
        const glm::vec2 size(ImGui::CalcTextSize(hint.meaning.c_str()).x + scaled(26), scaled(pill_height));
        if (high.x - size.x < left && high.x < right) high = {right, high.y + row_step};
        touch_button(layout, hint, high, size, false);
        high.x -= size.x + scaled(6);
    }
    return high;
}

// Returns nothing if the stick would do nothing.
std::string stick_words(const std::vector<Hint>& hints) {
    std::string words;
    for (const Hint& hint : hints) {
        const Action& first = hint.actions.front();
        if (first == Action(game::Control::Forward) && hint.meaning == "Walk") return hint.meaning;
        if (first == Action(game::Control::Up)) words += "↑↓ " + hint.meaning + "   ";
        if (first == Action(game::Control::Left)) words += "←→ " + hint.meaning;
    }
    return words;
}

// Returns the stick's right edge.
float touch_stick(TouchLayout& layout, const std::string& words, const glm::vec2& push) {
    const float radius = scaled(stick_radius);
    const float bottom = ImGui::GetIO().DisplaySize.y - scaled(8);
    const glm::vec2 centre(scaled(38) + radius, bottom - scaled(24) - radius);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddCircleFilled(to_imgui(centre), radius, IM_COL32(22, 33, 46, 110), 48);
    canvas.AddCircleFilled(to_imgui(centre + push * glm::vec2(1, -1) * radius * 0.7F), radius * 0.45F,
                           IM_COL32(240, 244, 248, 200), 32);
    push_font(Font::Small);
    const glm::vec2 half =
        to_glm(ImGui::CalcTextSize(words.c_str())) / 2.0F + glm::vec2(scaled(8), scaled(3));
    const glm::vec2 label(std::max(centre.x, half.x + scaled(6)), bottom - half.y);
    canvas.AddRectFilled(to_imgui(label - half), to_imgui(label + half), card_colour, half.y);
    place_text(canvas, label, {0.5F, 0.5F}, words, text_colour);
    ImGui::PopFont();
    layout.stick = {centre, radius, words == "Walk"};
    name_place("Stick", centre);
    return std::max(centre.x + 1.5F * radius, label.x + half.x + scaled(6));
}

} // namespace

glm::vec2 touch_menu(const std::vector<Hint>& hints, float right, TouchLayout& layout) {
    const float step = scaled(pill_height + 6);
    const glm::vec2 high(right - scaled(edge_gap), scaled(edge_gap + pill_height));
    return pill_rows(layout, hints, scaled(screens::card_width + 18), high, step) + glm::vec2(0, scaled(6));
}

void touch_controls(const screens::Screen& screen, float right, const glm::vec2& stick, TouchLayout& layout) {
    layout.turn_deg_per_unit = screen.drag == screens::Screen::Drag::Looks ? 0.25 : 0.08;
    layout.swings = screen.drag == screens::Screen::Drag::Swings;
    const float bottom = window_size().y - scaled(edge_gap);
    // A replay's own bar stands where the controls would.
    if (screen.replay_bar) return;

    const std::vector<Hint>& hints = screen.hints;
    const std::string words = stick_words(hints);
    const float left = words.empty() ? scaled(edge_gap) : touch_stick(layout, words, stick);
    glm::vec2 high(right - scaled(edge_gap + 6), bottom);
    std::vector<Hint> pills;
    for (const Hint& hint : hints) {
        if (&hint == hints.data())
            touch_button(layout, hint, high, glm::vec2(scaled(main_size)), true);
        else if (hint.actions.size() == 1 && !std::holds_alternative<game::Control>(hint.actions[0]))
            pills.push_back(hint);
    }
    high.x -= scaled(main_size + 14);
    pill_rows(layout, pills, left, high, -scaled(pill_height + 6));
}

} // namespace updraft::ui
