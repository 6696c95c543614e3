// The GLFW window and its OpenGL context.
#pragma once

#include "app/desktop/event_clock.hpp"
#include "app/window.hpp"

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace updraft::app {

class WaylandMonitor;

struct WindowOptions {
    std::optional<glm::ivec2> size_px; // With no size, the usual size grows with the display's scale.
    bool vsync = true;
    std::string site; // The site means what it does in screens::Host.
};

class DesktopWindow : public Window {
public:
    // Throws std::runtime_error, in one line, if there is no display or no OpenGL 3.3.
    explicit DesktopWindow(const WindowOptions& options);
    ~DesktopWindow() override;

    // Shows the frame that was drawn, no sooner than the monitor can.
    void show();
    bool should_close() const { return glfwWindowShouldClose(handle_) == GLFW_TRUE; }

    screens::Host host() const override { return {.site = site_}; }
    render::driver::Loader gl_loader() const override { return glfwGetProcAddress; }
    glm::ivec2 size_px() const override;
    glm::ivec2 size() const override;
    ui::DisplayScale display_scale() const override;
    void toggle_fullscreen() override;

    std::vector<WindowEvent> take_events() override;
    double time_s() const override { return clock_.now_s(); }
    std::vector<game::Message> take_messages() override { return messages_.take(); }
    void capture_mouse(bool is_captured) override;
    glm::dvec2 cursor() const final;
    GLFWgamepadstate gamepad() override;
    std::string key_name(int key) const override;
    void copy(const std::string& text, const std::string& words) override;

    void start_gui() override;
    void stop_gui() override;
    void begin_gui_frame() override;
    void send_key_to_gui(const KeyEvent& event) override;

private:
    static DesktopWindow& of(GLFWwindow* handle);
    void listen();
    void notice_unknown_gamepads();
    GLFWmonitor* own_monitor() const;
    void set_swap_interval() const;

    GLFWwindow* handle_ = nullptr;
    std::shared_ptr<WaylandMonitor> wayland_; // This is null on other desktops.
    double next_frame_s_ = 0;
    bool vsync_;
    std::string site_;
    glm::ivec2 windowed_place_{};
    glm::ivec2 windowed_size_{};

    EventClock clock_;
    std::vector<WindowEvent> events_;
    game::Messages messages_;
    bool is_captured_ = false;
    std::set<std::string> noticed_guids_;
};

} // namespace updraft::app
