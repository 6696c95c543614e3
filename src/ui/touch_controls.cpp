// The stick and the buttons for fingers. They are only drawn here: app/touch.cpp reads them.
#include "ui/hints.hpp"
#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "ui/widget_names.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

constexpr float edge_gap = 12;
constexpr float pill_height = 40;
constexpr float main_size = 84;
constexpr float stick_radius = 46;

void centred_text(const glm::vec2& centre, const std::string& words, ImU32 colour) {
    const glm::vec2 corner = glm::round(centre - to_glm(ImGui::CalcTextSize(words.c_str())) / 2.0F);
    ImGui::GetBackgroundDrawList()->AddText(to_imgui(corner), colour, words.c_str());
}

void touch_button(const Context& context, const Hint& hint, const glm::vec2& high, const glm::vec2& size,
                  bool is_main) {
    const glm::vec2 low = high - size;
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(low), to_imgui(high),
                                                  is_main ? accent_colour : card_colour, size.y / 2);
    push_font(is_main ? bold_font() : nullptr);
    centred_text((low + high) / 2.0F, hint.meaning, is_main ? ink_colour : text_colour);
    ImGui::PopFont();
    // A little larger than it looks, so that a near miss is not a tap on the ground.
    const float margin = scaled(is_main ? 8 : 3);
    context.status.touch.buttons.push_back({hint.actions.front(), low - margin, high + margin});
    name_place(hint.meaning, (low + high) / 2.0F);
}

// From the right, in as many rows as it takes. Returns where a further button would end.
glm::vec2 pill_rows(const Context& context, const std::vector<Hint>& hints, float left, glm::vec2 high,
                    float row_step) {
    const float right = high.x;
    for (const Hint& hint : hints) {
        const glm::vec2 size(ImGui::CalcTextSize(hint.meaning.c_str()).x + scaled(26), scaled(pill_height));
        if (high.x - size.x < left && high.x < right) high = {right, high.y + row_step};
        touch_button(context, hint, high, size, false);
        high.x -= size.x + scaled(6);
    }
    return high;
}

// Empty if the stick would do nothing.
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

// Returns its right edge.
float touch_stick(const Context& context, const std::string& words) {
    const float radius = scaled(stick_radius);
    const float bottom = ImGui::GetIO().DisplaySize.y - scaled(8);
    const glm::vec2 centre(scaled(38) + radius, bottom - scaled(24) - radius);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddCircleFilled(to_imgui(centre), radius, IM_COL32(22, 33, 46, 110), 48);
    canvas.AddCircleFilled(to_imgui(centre + context.touch_stick * glm::vec2(1, -1) * radius * 0.7F),
                           radius * 0.45F, IM_COL32(240, 244, 248, 200), 32);
    push_font(small_font());
    const glm::vec2 half =
        to_glm(ImGui::CalcTextSize(words.c_str())) / 2.0F + glm::vec2(scaled(8), scaled(3));
    const glm::vec2 label(std::max(centre.x, half.x + scaled(6)), bottom - half.y);
    canvas.AddRectFilled(to_imgui(label - half), to_imgui(label + half), card_colour, half.y);
    centred_text(label, words, text_colour);
    ImGui::PopFont();
    context.status.touch.stick = {centre, radius, context.game.phase() == game::Phase::Walk};
    name_place("Stick", centre);
    return std::max(centre.x + 1.5F * radius, label.x + half.x + scaled(6));
}

} // namespace

glm::vec2 touch_menu(const Context& context, float right, bool shows_panel) {
    std::vector<Hint> hints{{{WindowAction::Panel}, shows_panel ? "Hide" : "Menu"}};
    if (!shows_panel || !is_compact()) {
        hints.push_back(context.matches.turns() ? Hint{{session::Shortcut::Menu}, "Pause"}
                                                : Hint{{game::Press::NextCamera}, "Camera"});
        const std::optional<game::Limits>& limits = context.game.limits();
        const bool may_change = !limits || (limits->may_throw && context.game.bag().entries().size() > 1);
        if (may_change && !context.lab.lesson && !context.lab.replay &&
            context.game.phase() != game::Phase::Flight)
            hints.push_back({{game::Press::NextBody}, "Swap"});
    }
    const float step = scaled(pill_height + 6);
    const glm::vec2 high(right - scaled(edge_gap), scaled(edge_gap + pill_height));
    return pill_rows(context, hints, scaled(status_card_width + 18), high, step) + glm::vec2(0, scaled(6));
}

void touch_controls(const Context& context, float right) {
    TouchLayout& layout = context.status.touch;
    layout.scale = scaled(1);
    layout.turn_deg_per_unit = context.game.is_aiming() && !context.lab.replay ? 0.08 : 0.25;
    layout.swings =
        context.game.takes_swing() && context.game.phase() == game::Phase::Power && !context.lab.replay;
    const float bottom = ImGui::GetIO().DisplaySize.y - scaled(edge_gap);
    // The replay's own bar is there.
    if (context.lab.replay) return;

    const std::vector<Hint> hints = phase_hints(context);
    const std::string words = stick_words(hints);
    const float left = words.empty() ? scaled(edge_gap) : touch_stick(context, words);
    glm::vec2 high(right - scaled(edge_gap + 6), bottom);
    std::vector<Hint> pills;
    for (const Hint& hint : hints) {
        if (&hint == hints.data())
            touch_button(context, hint, high, glm::vec2(scaled(main_size)), true);
        else if (hint.actions.size() == 1 && !std::holds_alternative<game::Control>(hint.actions[0]))
            pills.push_back(hint);
    }
    if (!context.matches.turns() && context.game.phase() == game::Phase::Walk &&
        match::match_at(context.game.world().def().course, context.game.player().place_m))
        pills.push_back({{session::Shortcut::Play}, "Play here"});
    high.x -= scaled(main_size + 14);
    pill_rows(context, pills, left, high, -scaled(pill_height + 6));
}

} // namespace updraft::ui
