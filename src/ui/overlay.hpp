// Lays a screen out in the window, and draws it over the scene.
#pragma once

#include "scene/scene.hpp"
#include "ui/focus.hpp"
#include "ui/layout.hpp"
#include "ui/replay_bar.hpp"
#include "ui/row_view.hpp"
#include "ui/toasts.hpp"

#include <string>
#include <utility>

namespace updraft::ui {

class Overlay {
public:
    // Call this between Dear ImGui's NewFrame and Render.
    void draw(const screens::Screen& screen, const scene::Scene& scene, TextureOf texture_of,
              const Fingers& fingers, double frame_s);
    void show_message(std::string text, bool is_error) { toasts_.add(std::move(text), is_error); }

    // These describe the last frame.
    const OverlayLayout& layout() const { return layout_; }
    Focus& focus() { return focus_; }
    // Returns whether a dropped picture is meant for the nearest cloth, and not as a heightmap.
    bool takes_pictures() const { return rows_.takes_pictures(); }

private:
    void draw_menu(const screens::Menu& menu);
    void draw_dialog(const screens::Dialog& dialog);
    void draw_play(const screens::Screen& screen, const Fingers& fingers, double frame_s);
    Rect draw_panel(const screens::Panel& panel, Rect area);
    Rect draw_cards(const screens::Screen& screen, Rect room, float top_of_left);
    Rect draw_card(const screens::Card& card, const Rect& room);
    float draw_scrolling(const screens::Rows& rows, const std::string& id, float most_height, bool fills);
    void cover_scene();

    OverlayLayout layout_;
    Focus focus_;
    RowView rows_;
    ReplayView replay_;
    Toasts toasts_;
    double dialog_wakes_s_ = 0; // A waiting dialog takes clicks from this time, by Dear ImGui's clock.
};

} // namespace updraft::ui
