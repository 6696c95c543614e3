// The page's canvas, as the game's window. Its units are the display's own pixels, so that text is sharp.
#pragma once

#include "app/gamepad.hpp"
#include "app/window.hpp"
#include "formats/report.hpp"
#include "ui/text_field.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace updraft::app {

class PageWindow final : public Window {
public:
    // Throws std::runtime_error if there is no WebGL 2.
    PageWindow();

    screens::Host host() const override { return {.site = site_, .picks_files = true, .can_quit = false}; }
    render::driver::Loader gl_loader() const override { return nullptr; }
    glm::ivec2 size_px() const override { return size_px_; }
    glm::ivec2 size() const override { return size_px_; }
    ui::DisplayScale display_scale() const override { return scale_; }
    void toggle_fullscreen() override;

    std::vector<WindowEvent> take_events() override;
    double time_s() const override { return time_s_; }
    std::vector<game::Message> take_messages() override { return messages_.take(); }
    void capture_mouse(bool is_captured) override;
    glm::dvec2 cursor() const override { return mouse_travel_; }
    GLFWgamepadstate gamepad() override { return gamepad_; }
    std::string key_name(int key) const override;
    ChosenKeys own_keys() const override {
        return {{"fullscreen", GLFW_KEY_F}, {"hold", GLFW_KEY_H}, {"screenshot", GLFW_KEY_O}};
    }
    void copy(const std::string& text, const std::string& words) override;
    void pick_files(screens::FileUse use) override;
    void announce(const std::string& words, bool is_urgent) override;

    void start_gui() override;
    void stop_gui() override {}
    void begin_gui_frame() override;
    void send_key_to_gui(const KeyEvent& event) override;

private:
    void read_event(const Json& event, std::vector<WindowEvent>& events);

    std::string site_;
    double time_s_ = 0;
    glm::ivec2 size_px_{};
    ui::DisplayScale scale_;
    glm::dvec2 mouse_travel_{};
    GLFWgamepadstate gamepad_ = Gamepad::at_rest;
    std::map<int, std::string> key_names_; // A key has a name here once the page has learnt it.
    game::Messages messages_;
    std::string clipboard_; // A page may read the real clipboard only as the player pastes.
    double gui_time_s_ = 0;
    std::optional<ui::TypedField> typed_field_; // The page was last told of this one.
};

} // namespace updraft::app
