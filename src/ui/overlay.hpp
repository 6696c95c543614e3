// Lays a screen out in the window, and draws it over the scene.
#pragma once

#include "scene/scene.hpp"
#include "ui/lettering.hpp"
#include "ui/replay_bar.hpp"
#include "ui/row_view.hpp"
#include "ui/touch_layout.hpp"

#include <string>
#include <vector>

namespace updraft::ui {

// This records where the overlay was last drawn. Each box is left, top, right and bottom, as shares of the
// window.
struct OverlayLayout {
    TouchLayout touch;
    glm::vec4 covered{};         // The renderer need not draw this part.
    glm::vec4 clear{0, 0, 1, 1}; // The cameras keep their subject in this part.
};

class Overlay {
public:
    // Call this between Dear ImGui's NewFrame and Render. `stick` is the push of a finger on the stick.
    void draw(const screens::Screen& screen, const scene::Scene& scene, TextureOf texture_of,
              const glm::vec2& stick, double frame_s);
    // Shows a notice or an error for a few seconds, over everything else.
    void show_message(std::string text, bool is_error);

    const OverlayLayout& layout() const { return layout_; }
    // Returns whether a dropped picture is meant for the nearest cloth, and not as a heightmap.
    bool takes_pictures() const { return rows_.takes_pictures(); }

private:
    struct Toast {
        std::string text;
        bool is_error;
        double left_s;
    };

    Column draw_toasts(Column room, double frame_s);
    void draw_dialog(const screens::Dialog& dialog);
    void draw_split(const screens::Screen& screen, double frame_s);
    void draw_play(const screens::Screen& screen, const glm::vec2& stick, double frame_s);
    float draw_card(const screens::Card& card, const glm::vec2& corner, float width);
    float draw_cards(const screens::Screen& screen, const glm::vec2& top_right);
    void draw_panel(const screens::Screen& screen, float top, float bottom, float width);
    void cover_scene();

    OverlayLayout layout_;
    RowView rows_;
    ReplayView replay_;
    std::vector<Toast> toasts_;
    double dialog_wakes_s_ = 0; // A waiting dialog takes clicks from this time, by Dear ImGui's clock.
};

} // namespace updraft::ui
