#include "ui/overlay.hpp"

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
    const float status_bottom = status_card(context);
    if (context.matches.turns() && !context.lab.replay)
        match_cards_.draw(context, *context.matches.turns(), status_bottom);
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const float bottom = display.y - hint_bar(context, display.x);
    if (context.lab.replay)
        replay_bar_.draw(context, *context.lab.replay,
                         {display.x - scaled(shows_panel_ ? panel_width + 20 : 12), bottom});
    tips_.draw(context, bottom);
    if (shows_panel_) draw_panel(context, bottom);
    const bool shows_heat_map = shows_panel_ && tab_ == Tab::WhatIf && !context.matches.turns();
    context.send(lab::WatchHeatMap{shows_heat_map ? std::optional(what_if_.axes()) : std::nullopt});
    if (context.progress) progress_card(*context.progress);
    draw_toasts();
    std::erase_if(toasts_, [&](Toast& toast) { return (toast.left_s -= std::min(frame_s, 0.25)) < 0; });
}

// An import opens the Lab tab, and a match that is started from the Play tab opens the Throw tab.
void Overlay::follow_events(const Context& context) {
    if (std::exchange(import_count_, context.lab.import_count) != context.lab.import_count) {
        tab_ = Tab::Lab;
        shows_panel_ = true;
    }
    const bool is_in_match = context.matches.turns() != nullptr;
    if (!std::exchange(was_in_match_, is_in_match) && is_in_match && tab_ == Tab::Play) tab_ = Tab::Throw;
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

void Overlay::draw_toasts() const {
    const float display_width = ImGui::GetIO().DisplaySize.x;
    const float wrap =
        std::max(std::min(scaled(600), display_width - scaled(2 * panel_width + 70)), scaled(240));
    float top = scaled(12);
    for (std::size_t i = 0; i < toasts_.size(); ++i) {
        ImGui::SetNextWindowPos({display_width / 2, top}, ImGuiCond_Always, {0.5F, 0});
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
