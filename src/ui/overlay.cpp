#include "ui/overlay.hpp"

#include "ui/file_browser.hpp"
#include "ui/sharing.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace updraft::ui {
namespace {

// Earlier labels matter more; one that would cover them is left out.
void draw_labels(const std::vector<scene::Label>& labels) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const glm::vec2 display(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
    std::vector<std::pair<glm::vec2, float>> taken; // Corners and widths.
    for (const scene::Label& label : labels) {
        const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
        const glm::vec2 corner =
            glm::round(label.screen * display - glm::vec2(size.x / 2, size.y + scaled(3)));
        const auto overlaps = [&](const std::pair<glm::vec2, float>& other) {
            const glm::vec2 offset = corner - other.first;
            return offset.x > -size.x - scaled(12) && offset.x < other.second + scaled(12) &&
                   std::abs(offset.y) < size.y + scaled(4);
        };
        if (std::ranges::any_of(taken, overlaps)) continue;
        taken.emplace_back(corner, size.x);
        const auto faded = [&](ImU32 colour, float opacity) {
            return (colour & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, static_cast<int>(255 * opacity));
        };
        canvas.AddRectFilled({corner.x - scaled(5), corner.y - scaled(2)},
                             {corner.x + size.x + scaled(5), corner.y + size.y + scaled(2)},
                             faded(card_colour, 0.72F * label.opacity * label.opacity), scaled(5));
        const ImU32 plain = label.opacity < 1 ? text_colour : accent_colour;
        canvas.AddText({corner.x, corner.y}, label.colour ? to_ink(*label.colour) : plain,
                       label.text.c_str());
    }
}

void progress_card(const session::Progress& progress) {
    ImGui::SetNextWindowPos(to_imgui(to_glm(ImGui::GetIO().DisplaySize) * glm::vec2(0.5F, 0.4F)),
                            ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({scaled(320), 0});
    ImGui::Begin("progress", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    paragraph(progress.words, text_colour);
    progress_bar(progress.share);
    ImGui::End();
}

// Between the cards at the top if that is wide enough, and otherwise below those on the left.
Column room_for_messages(const Context& context, float right, const glm::vec2& menu_corner,
                         float cards_bottom) {
    const float gap = scaled(12);
    const float card = scaled(status_card_width + 18);
    const match::TurnController* turns =
        is_compact() && !context.lab.replay ? context.matches.turns() : nullptr;
    const Column between{card, std::min(menu_corner.x, turns != nullptr ? right - card : right), gap};
    const bool is_free = turns == nullptr || !turns->ruling();
    if (is_free && between.right - between.left >= scaled(190)) return between;
    return {gap, right - gap, std::max(cards_bottom + scaled(6), menu_corner.y)};
}

// As in scene::Framing. A short card leaves the left of the window free enough.
glm::vec4 clear_part(const glm::vec2& bottom_right, float cards_bottom) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const float left = is_narrow() || cards_bottom < display.y / 3 ? 0 : scaled(status_card_width + 18);
    return {std::min(left / display.x, 0.3F), 0, glm::max(bottom_right / display, 0.5F)};
}

} // namespace

void Overlay::draw(const Context& context, const std::vector<scene::Label>& labels, double frame_s) {
    follow_events(context);
    if (std::exchange(copies_link_, false)) copy_link_on_screen(context);
    draw_screen(context, labels, frame_s);
    if (auto question = std::exchange(context.status.question, std::nullopt))
        question_.ask(std::move(*question));
}

void Overlay::draw_screen(const Context& context, const std::vector<scene::Label>& labels, double frame_s) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const float gap = scaled(12);
    if (draw_dialog(context)) {
        browse_if_asked(context);
        toasts_.draw({gap, display.x - gap, gap}, frame_s);
        return;
    }
    draw_labels(labels);
    if (EditorScreen::is_shown(context)) {
        toasts_.draw(editor_.draw(context, frame_s), frame_s);
        if (context.progress) progress_card(*context.progress);
        return;
    }
    if (context.lab.lesson && is_narrow() && shows_panel())
        draw_upright_lesson(context, *context.lab.lesson, frame_s);
    else
        draw_play(context, frame_s);
}

void Overlay::draw_play(const Context& context, double frame_s) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const float gap = scaled(12);
    // On a phone, the panel leaves room for little more. On an upright one, it hangs below its button.
    const bool panel_fills = shows_panel() && is_touched() && is_compact();
    const bool panel_hangs = panel_fills && is_narrow();
    const float right = display.x - (shows_panel() && !panel_hangs ? scaled(panel_width + 8) : 0);
    const glm::vec2 menu_corner =
        is_touched() ? touch_menu(context, right, shows_panel()) : glm::vec2(right - gap, gap);
    float foot = display.y - gap;
    float cards_bottom = 0;
    if (!panel_fills) {
        cards_bottom = draw_cards(context, {right, menu_corner.y});
        if (is_touched())
            touch_controls(context, right);
        else
            foot = display.y - hint_bar(context, display.x);
        const float clear_foot = context.lab.replay
                                     ? replay_bar_.draw(context, *context.lab.replay, {right - gap, foot})
                                     : foot - scaled(40);
        context.status.clear = clear_part({right, clear_foot}, cards_bottom);
    } else if (!panel_hangs) {
        cards_bottom = status_card(context);
    }
    if (shows_panel()) draw_panel(context, panel_hangs ? menu_corner.y : gap, foot);
    const bool shows_heat_map = shows_panel() && tab_ == Tab::WhatIf && !context.matches.turns();
    context.send(lab::WatchHeatMap{shows_heat_map ? std::optional(what_if_.axes()) : std::nullopt});
    browse_if_asked(context);
    if (context.progress) progress_card(*context.progress);

    const Column room = toasts_.draw(room_for_messages(context, right, menu_corner, cards_bottom), frame_s);
    if (!panel_fills) draw_meter_and_tip(context, {right, foot}, room);
}

// The scene has the top of the window, and the lesson or its replay the bottom.
void Overlay::draw_upright_lesson(const Context& context, const lab::OpenLesson& lesson, double frame_s) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const float gap = scaled(12);
    float top = 0.48F * display.y;
    if (context.lab.replay) {
        status_card(context);
        top = replay_bar_.draw(context, *context.lab.replay, display - gap);
    } else {
        begin_panel(context, "lesson", top, display.y - gap, display.x - 2 * gap);
        lesson_panel(context, lesson);
        ImGui::End();
    }
    context.status.clear = {0, 0, 1, top / display.y};
    toasts_.draw({gap, display.x - gap, gap}, frame_s);
    if (context.progress) progress_card(*context.progress);
}

void Overlay::draw_meter_and_tip(const Context& context, const glm::vec2& bottom_right,
                                 const Column& top_room) {
    // With fingers, the bottom corners belong to the controls.
    const float gap = scaled(12);
    const float meter_foot =
        is_touched() ? ImGui::GetIO().DisplaySize.y - scaled(is_narrow() ? 130 : 64) : bottom_right.y;
    const float left = scaled(is_touched() ? 160 : status_card_width + 18);
    Column middle{is_narrow() ? gap : left,
                  bottom_right.x - (is_touched() && !is_narrow() ? scaled(120) : gap), 0};
    middle.top = swing_meter(context, middle, meter_foot);

    const std::string tip = tips_.current(context);
    if (tip.empty()) return;
    // It stands above the keys, or hangs from the top, clear of the hand and of touch controls.
    const bool hangs = is_touched() || context.game.is_aiming();
    Column room = hangs ? top_room : middle;
    const TextBox box(tip, room.right - room.left);
    if (!hangs) room.top -= box.height();
    box.draw(*ImGui::GetBackgroundDrawList(), room, accent_colour, card_colour);
}

void Overlay::browse_if_asked(const Context& context) {
    if (!context.status.pick || context.host.picks_files) return;
    browses_for_ = std::exchange(context.status.pick, std::nullopt);
    context.send(session::ListFolder());
}

bool Overlay::draw_dialog(const Context& context) {
    if (question_.is_open()) {
        // The editor's view stays behind the question.
        if (EditorScreen::is_shown(context)) editor_.hold_view(context);
        question_.draw(context);
    } else if (browses_for_) {
        if (!file_browser(context, *browses_for_)) browses_for_.reset();
    } else if (shows_map_) {
        shows_map_ = map_.draw(context);
    } else if (analysis_.is_open()) {
        analysis_.draw(context);
    } else if (context.matches.is_paused()) {
        pause_menu(context, *context.matches.turns());
    } else {
        return false;
    }
    return true;
}

bool Overlay::close_dialog() {
    return question_.close() || std::exchange(browses_for_, std::nullopt) ||
           std::exchange(shows_map_, false) || analysis_.close() || editor_.cancel();
}

// In a compact window the turn's card goes to the right if there is room, and a ruling takes the place of
// both.
float Overlay::draw_cards(const Context& context, const glm::vec2& top_right) {
    const match::TurnController* turns = context.lab.replay ? nullptr : context.matches.turns();
    if (context.lab.lesson) return status_card(context);
    if (turns == nullptr) {
        float top = status_card(context) + scaled(6);
        const float offer_bottom = game_offer_.draw(context, {scaled(12), top});
        top = offer_bottom > top ? offer_bottom + scaled(6) : keys_offer(context, {scaled(12), top});
        return cloud_.draw(context, {scaled(12), top});
    }
    if (turns->ruling() && is_compact())
        return ruling_card(context, *turns, {scaled(12), is_narrow() ? top_right.y : scaled(12)},
                           std::min(scaled(400), ImGui::GetIO().DisplaySize.x - scaled(24)));
    const float status_bottom = status_card(context);
    if (turns->ruling()) {
        const float left = scaled(status_card_width + 18);
        const float width = std::min(scaled(500), top_right.x - scaled(12) - left);
        const float centred = (ImGui::GetIO().DisplaySize.x - width) / 2;
        ruling_card(context, *turns,
                    {std::max(std::min(centred, top_right.x - scaled(12) - width), left), scaled(58)}, width);
    }
    if (!is_compact() || is_narrow())
        return match_cards_.draw(context, *turns, {scaled(12), status_bottom + scaled(6)});
    match_cards_.draw(context, *turns, top_right - glm::vec2(scaled(status_card_width + 12), 0));
    return status_bottom;
}

bool Overlay::shows_panel() const { return shows_panel_.value_or(!is_compact() && !is_showing_shared_); }

// An import or a lesson opens the Lab tab, and a match that starts opens the Throw tab.
void Overlay::follow_events(const Context& context) {
    editor_.follow_editor(context);
    is_showing_shared_ = context.lab.replay && context.lab.replay->is_shared;
    if (std::exchange(import_count_, context.lab.import_count) != context.lab.import_count) {
        tab_ = Tab::Lab;
        shows_panel_ = true;
    }
    const lab::Lesson* lesson = context.lab.lesson ? context.lab.lesson->lesson : nullptr;
    if (std::exchange(lesson_, lesson) != lesson && lesson != nullptr) {
        tab_ = Tab::Lab;
        shows_panel_ = true;
    }
    if (lesson != nullptr) shows_map_ = false;
    const bool is_in_match = context.matches.turns() != nullptr;
    if (is_in_match) analysis_.close();
    if (!analysis_.is_open() && context.lab.analyser.progress()) context.send(lab::StopAnalysis());
    if (!std::exchange(was_in_match_, is_in_match) && is_in_match) {
        tab_ = Tab::Throw;
        if (is_compact()) shows_panel_ = false;
    }
}

void Overlay::draw_tab(const Context& context) {
    switch (tab_) {
    case Tab::Throw:
        if (context.matches.turns()) {
            turn_sections(context);
            break;
        }
        body_section(context);
        release_section(context);
        air_.draw(context);
        cloth_section(context);
        world_section(context);
        break;
    case Tab::WhatIf:
        if (context.matches.turns())
            paragraph("The landing cloud, the solver and the heat map are locked during a game.");
        else
            what_if_.draw(context);
        break;
    case Tab::Play:
        play_.draw(context);
        if (context.matches.turns() && !MatchCards::has_room_for_map())
            match_cards_.draw_map(context, *context.matches.turns());
        break;
    case Tab::Bag:
        bag_.draw(context);
        break;
    case Tab::Lab: {
        // A compact panel has room only for the player's throws and their buttons.
        const bool lessons_last = is_compact() && !context.lab.logbook.throws().empty();
        analysis_.draw_buttons(context);
        if (!lessons_last) lesson_buttons(context);
        lab_.draw(context);
        if (lessons_last) lesson_buttons(context);
        break;
    }
    case Tab::Setup:
        setup_tab(context);
        break;
    }
}

void Overlay::draw_panel(const Context& context, float top, float bottom) {
    begin_panel(context, "panel", top, bottom, scaled(panel_width));
    if (context.lab.lesson) {
        lesson_panel(context, *context.lab.lesson);
    } else {
        if (const auto index = button_row({"Throw", "What if", "Lab", "Play", "Bag", "Setup"},
                                          static_cast<std::size_t>(tab_)))
            tab_ = static_cast<Tab>(*index);
        draw_tab(context);
    }
    ImGui::End();
}

} // namespace updraft::ui
