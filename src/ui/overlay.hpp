// Everything that is drawn over the scene.
#pragma once

#include "scene/scene.hpp"
#include "ui/panels.hpp"

namespace updraft::ui {

class Overlay {
public:
    // Between ImGui's NewFrame and Render.
    void draw(const Context& context, const std::vector<scene::Label>& labels, double frame_s);

    void toggle_panel() { shows_panel_ = !shows_panel_; }
    void show_message(std::string message, bool is_error);

private:
    void draw_panel(const Context& context);
    void draw_message() const;

    bool shows_panel_ = true;
    AirSection air_;
    std::string message_;
    bool message_is_error_ = false;
    double message_left_s_ = 0;
};

} // namespace updraft::ui
