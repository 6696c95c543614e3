#include "app/desktop/desktop_window.hpp"

#include "app/desktop/wayland_monitor.hpp"
#include "core/platform.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <string_view>
#include <thread>

namespace updraft::app {
namespace {

std::runtime_error failure(std::string_view what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    return std::runtime_error(fmt::format("{} ({})", what, detail != nullptr ? detail : "no detail"));
}

GLFWmonitor* monitor_at(const glm::ivec2& point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; ++i) {
        glm::ivec2 corner;
        glfwGetMonitorPos(monitors[i], &corner.x, &corner.y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]);
        const glm::ivec2 inside = point - corner;
        if (inside.x >= 0 && inside.y >= 0 && inside.x < mode->width && inside.y < mode->height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

} // namespace

DesktopWindow::DesktopWindow(const WindowOptions& options) : vsync_(options.vsync), site_(options.site) {
    // GLFW 3.4 tries Wayland first, and its library complains where there is only X.
    int is_ready = GLFW_FALSE;
    const char* fault = "there is no display to open a window on";
    platform::with_errors_muted([&] {
#if UPDRAFT_WAYLAND
        // GLFW 3.4 crashes on such a compositor.
        if (WaylandMonitor::compositor_lacks_seat()) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            fault = "the Wayland compositor has no keyboard or mouse, and there is no X display";
        }
#endif
        is_ready = glfwInit();
    });
    if (is_ready == GLFW_FALSE) throw failure(fault);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.size_px ? GLFW_FALSE : GLFW_TRUE);
    // Desktops find the icon by these, in updraft.desktop.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Updraft");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "updraft");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "updraft");
#endif
    const glm::ivec2 size = options.size_px.value_or(glm::ivec2(1280, 720));
    handle_ = glfwCreateWindow(size.x, size.y, "Updraft", nullptr, nullptr);
    if (handle_ == nullptr) {
        const std::runtime_error error = failure("the graphics driver does not offer OpenGL 3.3");
        glfwTerminate();
        throw std::runtime_error(error.what());
    }
    glfwMakeContextCurrent(handle_);
#if UPDRAFT_WAYLAND
    if (WaylandMonitor::is_on_wayland()) wayland_ = std::make_shared<WaylandMonitor>(handle_);
#endif
    set_swap_interval();
    listen();
}

DesktopWindow::~DesktopWindow() {
    wayland_.reset();
    glfwTerminate();
}

// On Wayland a swap that waits for the monitor never ends while the window is hidden, and then other programs
// get no answer when they paste. No Wayland frame tears, so there `show` keeps the pace itself.
void DesktopWindow::set_swap_interval() const { glfwSwapInterval(vsync_ && !wayland_ ? 1 : 0); }

void DesktopWindow::show() {
#if UPDRAFT_WAYLAND
    if (wayland_) wayland_->follow_window();
#endif
    glfwSwapBuffers(handle_);
    if (!wayland_ || !vsync_) return;
    GLFWmonitor* monitor = own_monitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    const int rate_hz = mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate : 60;
    next_frame_s_ = std::max(next_frame_s_ + 1.0 / rate_hz, glfwGetTime());
    std::this_thread::sleep_for(std::chrono::duration<double>(next_frame_s_ - glfwGetTime()));
}

GLFWmonitor* DesktopWindow::own_monitor() const {
#if UPDRAFT_WAYLAND
    if (wayland_) return wayland_->monitor() != nullptr ? wayland_->monitor() : glfwGetPrimaryMonitor();
#endif
    return monitor_at(windowed_place_ + windowed_size_ / 2);
}

glm::ivec2 DesktopWindow::size() const {
    glm::ivec2 size(0);
    glfwGetWindowSize(handle_, &size.x, &size.y);
    return size;
}

glm::ivec2 DesktopWindow::size_px() const {
    glm::ivec2 size(0);
    if (glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_FALSE)
        glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

ui::DisplayScale DesktopWindow::display_scale() const {
    ui::DisplayScale scale;
    glfwGetWindowContentScale(handle_, &scale.content, nullptr);
    const int width = size().x;
    int width_px = 0;
    glfwGetFramebufferSize(handle_, &width_px, nullptr);
    // The scale is rounded to quarters, since the two sizes are read apart and may disagree during a resize.
    if (width > 0 && width_px > width) scale.pixels_per_unit = std::round(4.0F * width_px / width) / 4;
    return scale;
}

void DesktopWindow::toggle_fullscreen() {
    if (glfwGetWindowMonitor(handle_) != nullptr) {
        glfwSetWindowMonitor(handle_, nullptr, windowed_place_.x, windowed_place_.y, windowed_size_.x,
                             windowed_size_.y, GLFW_DONT_CARE);
    } else {
        glfwGetWindowPos(handle_, &windowed_place_.x, &windowed_place_.y);
        windowed_size_ = size();
        GLFWmonitor* monitor = own_monitor();
        if (monitor == nullptr) return;
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    // Some drivers forget the interval when the mode changes.
    set_swap_interval();
}

} // namespace updraft::app
