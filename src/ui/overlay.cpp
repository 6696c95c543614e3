#include "ui/overlay.hpp"

#include "ui/sharing.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace updraft::ui {
namespace {

constexpr float panel_width = 300;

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
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, accent_colour);
    ImGui::ProgressBar(static_cast<float>(progress.share), {-1, scaled(6)}, "");
    ImGui::PopStyleColor();
    ImGui::End();
}

} // namespace

void Overlay::draw(const Context& context, const std::vector<scene::Label>& labels, double frame_s) {
    follow_events(context);
    draw_labels(labels);
    if (std::exchange(copies_link_, false)) ui::copy_link(context, throw_on_screen(context));
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const float right = display.x - (shows_panel() ? scaled(panel_width + 8) : 0);
    const float menu_bottom = is_touched() ? touch_menu(context, right, shows_panel()) : scaled(12);
    float panel_bottom = display.y - scaled(12);
    // On a phone, the panel leaves room for nothing more.
    if (shows_panel() && is_touched() && is_compact()) {
        status_card(context);
    } else {
        draw_cards(context, {right, menu_bottom});
        const glm::vec2 foot = is_touched()
                                   ? touch_controls(context, right)
                                   : glm::vec2(display.x / 2, display.y - hint_bar(context, display.x));
        if (context.lab.replay) replay_bar_.draw(context, *context.lab.replay, {right - scaled(12), foot.y});
        tips_.draw(context, foot);
        if (!is_touched()) panel_bottom = foot.y;
    }
    if (shows_panel()) draw_panel(context, panel_bottom);
    const bool shows_heat_map = shows_panel() && tab_ == Tab::WhatIf && !context.matches.turns();
    context.send(lab::WatchHeatMap{shows_heat_map ? std::optional(what_if_.axes()) : std::nullopt});
    if (context.progress) progress_card(*context.progress);
    draw_toasts(menu_bottom);
    std::erase_if(toasts_, [&](Toast& toast) { return (toast.left_s -= std::min(frame_s, 0.25)) < 0; });
}

// In a compact window the turn's card goes to the right, and a ruling takes the place of both.
void Overlay::draw_cards(const Context& context, const glm::vec2& top_right) {
    const match::TurnController* turns = context.lab.replay ? nullptr : context.matches.turns();
    const bool shows_only_ruling = turns != nullptr && turns->ruling() && is_compact();
    const float status_bottom = shows_only_ruling ? 0 : status_card(context);
    if (turns != nullptr)
        match_cards_.draw(context, *turns,
                          is_compact() ? top_right - glm::vec2(scaled(status_card_width + 12), 0)
                                       : glm::vec2(scaled(12), status_bottom + scaled(6)));
}

bool Overlay::shows_panel() const { return shows_panel_.value_or(!is_compact()); }

// An import opens the Lab tab, and a match that is started from the Play tab opens the Throw tab.
void Overlay::follow_events(const Context& context) {
    if (std::exchange(import_count_, context.lab.import_count) != context.lab.import_count) {
        tab_ = Tab::Lab;
        shows_panel_ = true;
    }
    const bool is_in_match = context.matches.turns() != nullptr;
    if (!std::exchange(was_in_match_, is_in_match) && is_in_match && tab_ == Tab::Play) {
        tab_ = Tab::Throw;
        if (is_compact()) shows_panel_ = false;
    }
}

void Overlay::show_message(std::string message, bool is_error) {
    // A notice gives way to the next message, but an error has its time.
    constexpr std::size_t most_toasts = 3;
    std::erase_if(toasts_, [&](const Toast& toast) { return !toast.is_error || toast.text == message; });
    if (toasts_.size() == most_toasts) toasts_.erase(toasts_.begin());
    const double reading_s = std::min(2.5 + 0.04 * static_cast<double>(message.size()), 8.0);
    toasts_.push_back({std::move(message), is_error, is_error ? 10 : reading_s});
}

void Overlay::draw_tab(const Context& context) {
    switch (tab_) {
    case Tab::Throw:
        body_section(context);
        release_section(context);
        if (context.matches.turns()) break;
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
        play_tab(context);
        if (context.matches.turns() && is_compact()) match_cards_.draw_map(context, *context.matches.turns());
        break;
    case Tab::Lab:
        lab_.draw(context);
        break;
    case Tab::Setup:
        setup_tab(context);
        break;
    }
}

void Overlay::draw_panel(const Context& context, float bottom) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = scaled(panel_width);
    ImGui::SetNextWindowPos({display.x - scaled(12), scaled(12)}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(bottom - scaled(12), scaled(64))});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("panel", nullptr, card_flags);
    // All but the rounded corners. A window is not drawn in the frame in which it appears.
    const glm::vec2 corner(ImGui::GetWindowPos().x, ImGui::GetWindowPos().y);
    const glm::vec2 size(ImGui::GetWindowWidth(), ImGui::GetWindowHeight());
    if (!ImGui::IsWindowAppearing())
        context.status.covered = glm::vec4(corner + scaled(4), corner + size - scaled(4)) /
                                 glm::vec4(display.x, display.y, display.x, display.y);
    if (const auto index =
            button_row({"Throw", "What if", "Lab", "Play", "Setup"}, static_cast<std::size_t>(tab_)))
        tab_ = static_cast<Tab>(*index);
    draw_tab(context);
    ImGui::End();
}

void Overlay::draw_toasts(float menu_bottom) const {
    const float display_width = ImGui::GetIO().DisplaySize.x;
    const float wrap =
        std::max(std::min(scaled(600), display_width - scaled(2 * panel_width + 70)), scaled(240));
    // Clear of the status card, if there is room beside it.
    const float half_width = wrap / 2 + scaled(12);
    const float middle = std::min(std::max(display_width / 2, scaled(status_card_width + 18) + half_width),
                                  display_width - half_width);
    float top = menu_bottom;
    for (std::size_t i = 0; i < toasts_.size(); ++i) {
        ImGui::SetNextWindowPos({middle, top}, ImGuiCond_Always, {0.5F, 0});
        ImGui::PushStyleColor(ImGuiCol_WindowBg, toasts_[i].is_error ? error_colour : card_colour);
        ImGui::Begin(fmt::format("toast {}", i).c_str(), nullptr, card_flags | ImGuiWindowFlags_NoInputs);
        ImGui::PushTextWrapPos(wrap);
        text(toasts_[i].text, text_colour);
        ImGui::PopTextWrapPos();
        top += ImGui::GetWindowHeight() + scaled(6);
        ImGui::End();
        ImGui::PopStyleColor();
    }
}

} // namespace updraft::ui
