// The GLFW window and its OpenGL context.
#pragma once

#include "ui/theme.hpp"

#include <glm/vec2.hpp>

#include <memory>
#include <optional>

struct GLFWmonitor;
struct GLFWwindow;

namespace updraft::app {

class WaylandMonitor;

struct WindowOptions {
    std::optional<glm::ivec2> size_px; // Without one, the usual size grows with the display's scale.
    bool vsync = true;
};

class Window {
public:
    // Throws std::runtime_error, in one line, if there is no display or no OpenGL 3.3.
    explicit Window(const WindowOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    using GlFunction = void (*)();
    static GlFunction find_gl_function(const char* name);

    GLFWwindow* handle() const { return handle_; }
    // Zero while minimised.
    glm::ivec2 size_px() const;
    ui::DisplayScale display_scale() const;
    void toggle_fullscreen();
    // Shows the frame that was drawn, no sooner than the monitor can.
    void show();

private:
    GLFWmonitor* own_monitor() const;
    void set_swap_interval() const;

    GLFWwindow* handle_ = nullptr;
    std::shared_ptr<WaylandMonitor> wayland_; // Null on other desktops.
    double next_frame_s_ = 0;
    bool vsync_;
    glm::ivec2 windowed_place_{};
    glm::ivec2 windowed_size_{};
};

} // namespace updraft::app
