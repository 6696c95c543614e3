// When each key and mouse event happened. GLFW does not say, and a swing must not depend on when a frame
// happens to look. X11 stamps its events; on Wayland an event gets the time at which it is read.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace updraft::app {

class EventClock {
public:
    enum class Kind { Key, Button, Motion };

    // Call this just before GLFW reads the events.
    void look_ahead();
    // Returns the time of the event that GLFW is reporting. `code` is a key's scancode.
    double take_time_s(Kind kind, bool is_press = false, int code = 0);
    double now_s() const;

private:
    struct Stamp {
        Kind kind;
        bool is_press;
        int code;
        double time_s;
    };

    void note(Kind kind, bool is_press, int code, std::uint32_t server_ms);

    std::vector<Stamp> waiting_;
    std::optional<std::uint32_t> last_server_ms_;
    double last_server_s_ = 0; // This is the same moment, on a count that does not wrap.
    double ahead_s_ = 0;       // The server's clock leads GLFW's by this, going by the event read soonest.
};

} // namespace updraft::app
