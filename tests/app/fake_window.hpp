// A window that shows nothing, and reports the events that a test gives it.
#pragma once

#include "app/gamepad.hpp"
#include "app/window.hpp"

#include <utility>

namespace updraft::test {

class FakeWindow : public app::Window {
public:
    screens::Host host() const override {
        return {.picks_files = display.is_touched, .can_quit = !display.is_touched};
    }
    render::driver::Loader gl_loader() const override { return nullptr; }
    glm::ivec2 size_px() const override { return display.size; }
    glm::ivec2 size() const override { return display.size; }
    ui::DisplayScale display_scale() const override { return {.is_touched = display.is_touched}; }
    void toggle_fullscreen() override {}

    std::vector<app::WindowEvent> take_events() override { return std::exchange(events, {}); }
    double time_s() const override { return now_s; }
    std::vector<game::Message> take_messages() override { return {}; }
    void capture_mouse(bool /*is_captured*/) override {}
    glm::dvec2 cursor() const override { return {}; }
    GLFWgamepadstate gamepad() override { return pad; }
    // The code of a printed key is its character on a US keyboard.
    std::string key_name(int key) const override {
        return {static_cast<char>(key >= 'A' && key <= 'Z' ? key + 'a' - 'A' : key)};
    }
    void copy(const std::string& /*text*/, const std::string& /*words*/) override {}

    void start_gui() override {}
    void stop_gui() override {}
    void begin_gui_frame() override {
        ImGui::GetIO().DisplaySize = ui::to_imgui(display.size);
        ImGui::GetIO().DeltaTime = static_cast<float>(frame_s);
    }
    void send_key_to_gui(const app::KeyEvent& /*event*/) override {}

    screens::Display display;
    std::vector<app::WindowEvent> events;
    GLFWgamepadstate pad = app::Gamepad::at_rest;
    double now_s = 0;
    double frame_s = 0.05;
};

} // namespace updraft::test
