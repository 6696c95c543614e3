// Everything that is drawn over the scene.
#pragma once

#include "scene/scene.hpp"
#include "ui/match_cards.hpp"
#include "ui/panels.hpp"
#include "ui/replay_bar.hpp"
#include "ui/tips.hpp"

#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {

class Overlay {
public:
    // Between ImGui's NewFrame and Render.
    void draw(const Context& context, const std::vector<scene::Label>& labels, double frame_s);
    void toggle_panel() { shows_panel_ = !shows_panel(); }
    // To the throw on screen, in the next frame.
    void copy_link() { copies_link_ = true; }
    void show_message(std::string message, bool is_error);

private:
    enum class Tab { Throw, WhatIf, Lab, Play, Setup };

    struct Toast {
        std::string text;
        bool is_error;
        double left_s;
    };

    bool shows_panel() const;
    void follow_events(const Context& context);
    void draw_cards(const Context& context, const glm::vec2& top_right);
    void draw_panel(const Context& context, float bottom);
    void draw_tab(const Context& context);
    void draw_toasts(float menu_bottom) const;

    std::optional<bool> shows_panel_; // Until the player says, it is shown where there is room.
    bool copies_link_ = false;
    Tab tab_ = Tab::Throw;
    int import_count_ = 0;
    bool was_in_match_ = false;
    AirSection air_;
    WhatIfTab what_if_;
    LabTab lab_;
    ReplayBar replay_bar_;
    MatchCards match_cards_;
    Tips tips_;
    std::vector<Toast> toasts_;
};

} // namespace updraft::ui
