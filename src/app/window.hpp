// The GLFW window and its OpenGL context.
#pragma once

#include "ui/theme.hpp"

#include <glm/vec2.hpp>

#include <optional>

struct GLFWwindow;

namespace updraft::app {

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

private:
    GLFWwindow* handle_ = nullptr;
    bool vsync_;
    glm::ivec2 windowed_place_{};
    glm::ivec2 windowed_size_{};
};

} // namespace updraft::app
