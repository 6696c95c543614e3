#include "app/desktop/wayland_monitor.hpp"

#if UPDRAFT_WAYLAND

#include "core/platform.hpp"

#include <GLFW/glfw3.h>
#define GLFW_EXPOSE_NATIVE_WAYLAND
#include <GLFW/glfw3native.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <string_view>
#include <vector>

namespace updraft::app {

struct WaylandMonitor::Marker {
    GLFWwindow* window = nullptr;
    wl_registry* registry = nullptr;
    wl_compositor* compositor = nullptr;
    wl_subcompositor* subcompositor = nullptr;
    wl_shm* memory = nullptr;
    wl_buffer* pixel = nullptr;
    wl_surface* surface = nullptr;
    wl_subsurface* subsurface = nullptr;
    std::vector<wl_output*> outputs;

    static void bind(void* self, wl_registry* from, std::uint32_t name, const char* kind,
                     std::uint32_t /*version*/) {
        Marker& marker = *static_cast<Marker*>(self);
        const auto take = [&]<class Object>(Object*& object, const wl_interface& wanted) {
            if (std::string_view(kind) == wanted.name)
                object = static_cast<Object*>(wl_registry_bind(from, name, &wanted, 1));
        };
        take(marker.compositor, wl_compositor_interface);
        take(marker.subcompositor, wl_subcompositor_interface);
        take(marker.memory, wl_shm_interface);
    }

    void show() {
        static constexpr wl_surface_listener listener{
            .enter = [](void* self, wl_surface*,
                        wl_output* output) { static_cast<Marker*>(self)->outputs.push_back(output); },
            .leave = [](void* self, wl_surface*,
                        wl_output* output) { std::erase(static_cast<Marker*>(self)->outputs, output); }};
        platform::with_zeroed_file(4, [&](int descriptor) {
            wl_shm_pool* pool = wl_shm_create_pool(memory, descriptor, 4);
            pixel = wl_shm_pool_create_buffer(pool, 0, 1, 1, 4, WL_SHM_FORMAT_ARGB8888);
            wl_shm_pool_destroy(pool);
        });
        surface = wl_compositor_create_surface(compositor);
        wl_surface_add_listener(surface, &listener, this);
        subsurface = wl_subcompositor_get_subsurface(subcompositor, surface, glfwGetWaylandWindow(window));
        // The mouse must pass through it.
        wl_region* nothing = wl_compositor_create_region(compositor);
        wl_surface_set_input_region(surface, nothing);
        wl_region_destroy(nothing);
        wl_surface_attach(surface, pixel, 0, 0);
        wl_surface_commit(surface);
    }
};

bool WaylandMonitor::compositor_lacks_seat() {
    static constexpr wl_registry_listener listener{
        [](void* has_seat, wl_registry*, std::uint32_t, const char* kind, std::uint32_t) {
            *static_cast<bool*>(has_seat) |= std::string_view(kind) == wl_seat_interface.name;
        },
        [](void*, wl_registry*, std::uint32_t) {}};
    // WAYLAND_SOCKET can be connected to only once, so that is left for GLFW.
    wl_display* display = std::getenv("WAYLAND_SOCKET") == nullptr ? wl_display_connect(nullptr) : nullptr;
    if (display == nullptr) return false;
    bool has_seat = false;
    wl_registry* registry = wl_display_get_registry(display);
    wl_registry_add_listener(registry, &listener, &has_seat);
    wl_display_roundtrip(display);
    wl_registry_destroy(registry);
    wl_display_disconnect(display);
    return !has_seat;
}

bool WaylandMonitor::is_on_wayland() { return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND; }

WaylandMonitor::WaylandMonitor(GLFWwindow* window) : marker_(std::make_unique<Marker>()) {
    static constexpr wl_registry_listener listener{Marker::bind, [](void*, wl_registry*, std::uint32_t) {}};
    marker_->window = window;
    marker_->registry = wl_display_get_registry(glfwGetWaylandDisplay());
    wl_registry_add_listener(marker_->registry, &listener, marker_.get());
    wl_display_roundtrip(glfwGetWaylandDisplay());
    if (marker_->compositor != nullptr && marker_->subcompositor != nullptr && marker_->memory != nullptr)
        marker_->show();
}

WaylandMonitor::~WaylandMonitor() {
    if (marker_->subsurface != nullptr) wl_subsurface_destroy(marker_->subsurface);
    if (marker_->surface != nullptr) wl_surface_destroy(marker_->surface);
    if (marker_->pixel != nullptr) wl_buffer_destroy(marker_->pixel);
    if (marker_->memory != nullptr) wl_shm_destroy(marker_->memory);
    if (marker_->subcompositor != nullptr) wl_subcompositor_destroy(marker_->subcompositor);
    if (marker_->compositor != nullptr) wl_compositor_destroy(marker_->compositor);
    wl_registry_destroy(marker_->registry);
}

void WaylandMonitor::follow_window() {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(marker_->window, &width, &height);
    if (marker_->subsurface != nullptr)
        wl_subsurface_set_position(marker_->subsurface, width / 2, height / 2);
}

GLFWmonitor* WaylandMonitor::monitor() const {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* each : std::span(monitors, count))
        if (std::ranges::count(marker_->outputs, glfwGetWaylandMonitor(each)) > 0) return each;
    return nullptr;
}

} // namespace updraft::app

#endif
