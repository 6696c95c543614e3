// Finds the monitor that a window is on under Wayland, where a window is not told its place.
#pragma once

#include <memory>

struct GLFWmonitor;
struct GLFWwindow;

namespace updraft::app {

// The compositor tells each surface which outputs it is on, but GLFW keeps that to itself. So this puts one
// clear pixel of its own in the middle of the window, and listens for that.
class WaylandMonitor {
public:
    // Call this before GLFW starts. A seat is a keyboard and a mouse, which a headless compositor may lack.
    static bool compositor_lacks_seat();
    static bool is_on_wayland();

    explicit WaylandMonitor(GLFWwindow* window);
    WaylandMonitor(const WaylandMonitor&) = delete;
    WaylandMonitor& operator=(const WaylandMonitor&) = delete;
    ~WaylandMonitor();

    // Call this before each swap, which moves the pixel.
    void follow_window();
    // Returns null if the compositor has not said.
    GLFWmonitor* monitor() const;

private:
    struct Marker;
    std::unique_ptr<Marker> marker_;
};

} // namespace updraft::app
