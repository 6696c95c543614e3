#include "ui/overlay.hpp"

#include "ui/views.hpp"

#include <algorithm>
#include <utility>

namespace updraft::ui {
namespace {

using screens::Card;
using screens::Screen;

float edge() { return scaled(12); }
float beside_cards() { return scaled(screens::card_width + 18); }

// Earlier labels matter more; one that would cover them is left out.
void draw_labels(const std::vector<scene::Label>& labels) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    std::vector<std::pair<glm::vec2, float>> taken; // Each has its corner and its width.
    for (const scene::Label& label : labels) {
        const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
        const glm::vec2 corner =
            glm::round(label.screen * window_size() - glm::vec2(size.x / 2, size.y + scaled(3)));
        const auto overlaps = [&](const std::pair<glm::vec2, float>& other) {
            const glm::vec2 offset = corner - other.first;
            return offset.x > -size.x - scaled(12) && offset.x < other.second + scaled(12) &&
                   std::abs(offset.y) < size.y + scaled(4);
        };
        if (std::ranges::any_of(taken, overlaps)) continue;
        taken.emplace_back(corner, size.x);
        canvas.AddRectFilled(
            {corner.x - scaled(5), corner.y - scaled(2)},
            {corner.x + size.x + scaled(5), corner.y + size.y + scaled(2)},
            screens::with_opacity(card_colour, static_cast<int>(184 * label.opacity * label.opacity)),
            scaled(5));
        const ImU32 plain = label.opacity < 1 ? text_colour : accent_colour;
        canvas.AddText({corner.x, corner.y}, label.colour ? to_ink(*label.colour) : plain,
                       label.text.c_str());
    }
}

void progress_card(const screens::Progress& progress) {
    ImGui::SetNextWindowPos(to_imgui(window_size() * glm::vec2(0.5F, 0.4F)), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({scaled(320), 0});
    ImGui::Begin("progress", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    draw_row(screens::Text{progress.words, text_colour});
    draw_row(screens::ProgressBar{progress.share});
    ImGui::End();
}

// Messages go between the cards at the top if that is wide enough, and otherwise below those on the left.
Column room_for_messages(const Screen& screen, float right, const glm::vec2& menu_corner,
                         float cards_bottom) {
    const auto has_card = [&](Card::Place place) {
        return std::ranges::count(screen.cards, place, &Card::place) > 0;
    };
    const Column between{
        beside_cards(),
        std::min(menu_corner.x, has_card(Card::Place::TopRight) ? right - beside_cards() : right), edge()};
    const bool is_taken = display().is_compact() && has_card(Card::Place::Middle);
    if (!is_taken && between.right - between.left >= scaled(190)) return between;
    return {edge(), right - edge(), std::max(cards_bottom + scaled(6), menu_corner.y)};
}

// A short card leaves the left of the window free enough.
glm::vec4 clear_part(const glm::vec2& bottom_right, float cards_bottom) {
    const float left = display().is_narrow() || cards_bottom < window_size().y / 3 ? 0 : beside_cards();
    return {std::min(left / window_size().x, 0.3F), 0, glm::max(bottom_right / window_size(), 0.5F)};
}

void draw_meter_and_tip(const Screen& screen, const glm::vec2& bottom_right, const Column& top_room) {
    // With fingers, the bottom corners belong to the controls.
    const bool is_touched = display().is_touched;
    const bool is_narrow = display().is_narrow();
    const float meter_foot = is_touched ? window_size().y - scaled(is_narrow ? 130 : 64) : bottom_right.y;
    const float left = is_touched ? scaled(160) : beside_cards();
    Column middle{is_narrow ? edge() : left,
                  bottom_right.x - (is_touched && !is_narrow ? scaled(120) : edge()), 0};
    middle.top = swing_meter(screen.gauge, middle, meter_foot);

    if (screen.tip.empty()) return;
    // The tip stands above the keys, or hangs from the top to stay clear of the hand and of touch controls.
    const bool hangs = is_touched || screen.drag != Screen::Drag::Looks;
    Column room = hangs ? top_room : middle;
    const TextBox box(screen.tip, room.right - room.left);
    if (!hangs) room.top -= box.height();
    box.draw(*ImGui::GetBackgroundDrawList(), room, accent_colour, card_colour);
}

} // namespace

void Overlay::draw(const Screen& screen, const scene::Scene& scene, TextureOf texture_of,
                   const glm::vec2& stick, double frame_s) {
    layout_ = {.touch = {.scale = scaled(1)}};
    rows_.begin_frame(scene.landscape, std::move(texture_of));
    if (screen.dialog) {
        draw_dialog(*screen.dialog);
        draw_toasts({edge(), window_size().x - edge(), edge()}, frame_s);
        return;
    }
    draw_labels(scene.labels);
    if (screen.canvas || screen.panel_top)
        draw_split(screen, frame_s);
    else
        draw_play(screen, stick, frame_s);
    if (screen.progress) progress_card(*screen.progress);
}

void Overlay::draw_dialog(const screens::Dialog& dialog) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, to_imgui(window_size()), IM_COL32(8, 14, 22, 110));
    const float width = std::min(scaled(dialog.width), window_size().x - scaled(16));
    ImGui::SetNextWindowPos(to_imgui(window_size() / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, std::max(window_size().y - scaled(16), scaled(64))});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(dialog.title.c_str(), nullptr, card_flags);
    text(dialog.title, accent_colour, Font::Bold);
    const bool is_asleep =
        dialog.waits_for_pause && (ImGui::IsWindowAppearing() || ImGui::GetTime() < dialog_wakes_s_);
    if (is_asleep && (ImGui::IsWindowAppearing() || ImGui::IsMouseDown(ImGuiMouseButton_Left)))
        dialog_wakes_s_ = ImGui::GetTime() + 2 * ImGui::GetIO().MouseDoubleClickTime;
    ImGui::BeginDisabled(is_asleep);
    rows_.draw(dialog.rows);
    ImGui::EndDisabled();
    cover_scene();
    ImGui::End();
}

// The window is split between the scene and one panel or bar, with no hints and no touch controls.
void Overlay::draw_split(const Screen& screen, double frame_s) {
    glm::vec2 end = window_size() * glm::vec2(1, screen.panel_top.value_or(1));
    if (screen.canvas) draw_canvas(*screen.canvas);
    draw_cards(screen, {end.x, edge()});
    if (screen.replay_bar) end.y = replay_.draw(*screen.replay_bar, window_size() - edge());
    draw_panel(screen, screen.panel_top ? end.y : edge(), window_size().y - edge(),
               screen.panel_top ? end.x - 2 * edge() : scaled(screens::panel_width));
    if (screen.canvas) {
        end = layout_.touch.canvas_end = scaled(screen.canvas->end);
        TextBox(screen.tip, end.x - 2 * edge())
            .draw_at(*ImGui::GetForegroundDrawList(), {end.x / 2, end.y - edge()}, text_colour, card_colour);
    }
    layout_.clear = {0, 0, end / window_size()};
    draw_toasts({edge(), end.x - edge(), edge()}, frame_s);
}

void Overlay::draw_play(const Screen& screen, const glm::vec2& stick, double frame_s) {
    // On a phone, the panel leaves room for little more. On an upright one, it hangs below its button.
    const bool is_touched = display().is_touched;
    const bool panel_fills = screen.panel && is_touched && display().is_compact();
    const bool panel_hangs = panel_fills && display().is_narrow();
    const float right =
        window_size().x - (screen.panel && !panel_hangs ? scaled(screens::panel_width + 8) : 0);
    const glm::vec2 menu_corner =
        is_touched ? touch_menu(screen.touch_menu, right, layout_.touch) : glm::vec2(right - edge(), edge());
    float foot = window_size().y - edge();
    float cards_bottom = 0;
    if (!panel_fills) {
        cards_bottom = draw_cards(screen, {right, menu_corner.y});
        if (is_touched)
            touch_controls(screen, right, stick, layout_.touch);
        else
            foot = window_size().y - hint_bar(screen.hints);
        const float clear_foot =
            screen.replay_bar ? replay_.draw(*screen.replay_bar, {right - edge(), foot}) : foot - scaled(40);
        layout_.clear = clear_part({right, clear_foot}, cards_bottom);
    } else if (!panel_hangs && !screen.cards.empty()) {
        cards_bottom = draw_card(screen.cards.front(), glm::vec2(edge()), scaled(screens::card_width));
    }
    draw_panel(screen, panel_hangs ? menu_corner.y : edge(), foot, scaled(screens::panel_width));

    const Column room = draw_toasts(room_for_messages(screen, right, menu_corner, cards_bottom), frame_s);
    if (!panel_fills) draw_meter_and_tip(screen, {right, foot}, room);
}

// Returns the card's bottom edge.
float Overlay::draw_card(const Card& card, const glm::vec2& corner, float width) {
    ImGui::SetNextWindowPos(to_imgui(corner));
    ImGui::SetNextWindowSize({width, 0});
    if (card.place == Card::Place::Middle) ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(card.name, nullptr, card_flags | (card.takes_clicks ? 0 : ImGuiWindowFlags_NoInputs));
    rows_.draw(card.rows);
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();
    return bottom;
}

// Returns the bottom of the cards on the left. In a compact window, the card in the middle is one of those.
float Overlay::draw_cards(const Screen& screen, const glm::vec2& top_right) {
    const float width = scaled(screens::card_width);
    float bottom = scaled(6);
    for (const Card& card : screen.cards) {
        if (card.place == Card::Place::Left) {
            bottom = draw_card(card, {edge(), bottom + scaled(6)}, width);
        } else if (card.place == Card::Place::TopRight) {
            draw_card(card, top_right - glm::vec2(width + edge(), 0), width);
        } else if (display().is_compact()) {
            bottom = draw_card(card, {edge(), display().is_narrow() ? top_right.y : edge()},
                               std::min(scaled(400), window_size().x - 2 * edge()));
        } else {
            const float wide = std::min(scaled(500), top_right.x - edge() - beside_cards());
            const float left = std::min((window_size().x - wide) / 2, top_right.x - edge() - wide);
            draw_card(card, {std::max(left, beside_cards()), scaled(58)}, wide);
        }
    }
    return bottom;
}

// The panel is a solid window at the right, which scrolls if it would pass `bottom`.
void Overlay::draw_panel(const Screen& screen, float top, float bottom, float width) {
    if (!screen.panel) return;
    ImGui::SetNextWindowPos({window_size().x - edge(), top}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(bottom - top, scaled(64))});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(screen.canvas ? "editor" : "panel", nullptr, card_flags);
    cover_scene();
    rows_.draw(*screen.panel);
    ImGui::End();
}

// Spares the renderer all of the current window but its rounded corners. A window is not drawn as it appears.
void Overlay::cover_scene() {
    if (ImGui::IsWindowAppearing()) return;
    const glm::vec2 corner = to_glm(ImGui::GetWindowPos());
    layout_.covered = glm::vec4(corner + scaled(4), corner + to_glm(ImGui::GetWindowSize()) - scaled(4)) /
                      glm::vec4(window_size(), window_size());
}

void Overlay::show_message(std::string text, bool is_error) {
    // A notice gives way to the next message, but an error has its time.
    constexpr std::size_t most_toasts = 3;
    std::erase_if(toasts_, [&](const Toast& toast) { return !toast.is_error || toast.text == text; });
    if (toasts_.size() == most_toasts) toasts_.erase(toasts_.begin());
    const double reading_s = std::min(2.5 + 0.04 * static_cast<double>(text.size()), 8.0);
    toasts_.push_back({std::move(text), is_error, is_error ? 10 : reading_s});
}

// Returns the room that is left below the toasts.
Column Overlay::draw_toasts(Column room, double frame_s) {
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
