#include "app/desktop/event_clock.hpp"

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

#include <algorithm>
#include <utility>

namespace updraft::app {

double EventClock::now_s() const { return glfwGetTime() + ahead_s_; }

void EventClock::note(Kind kind, bool is_press, int code, std::uint32_t server_ms) {
    if (const std::optional<std::uint32_t> before_ms = std::exchange(last_server_ms_, server_ms))
        last_server_s_ += static_cast<std::int32_t>(server_ms - *before_ms) / 1000.0;
    else
        last_server_s_ = now_s();
    ahead_s_ += std::max(last_server_s_ - now_s(), 0.0);
    waiting_.push_back({kind, is_press, code, last_server_s_});
}

void EventClock::look_ahead() {
    waiting_.clear();
    Display* display = glfwGetX11Display();
    if (display == nullptr) return;
    // This shows every waiting event to the function, and takes none, since the function wants none.
    const auto look = [](Display* /*display*/, XEvent* event,
                         XPointer self) -> Bool { // NOLINT(readability-non-const-parameter)
        auto* clock = reinterpret_cast<EventClock*>(self);
        const int type = event->type;
        if (type == KeyPress || type == KeyRelease)
            clock->note(Kind::Key, type == KeyPress, static_cast<int>(event->xkey.keycode), event->xkey.time);
        // The wheel's notches are buttons too.
        if ((type == ButtonPress || type == ButtonRelease) && event->xbutton.button <= Button3)
            clock->note(Kind::Button, type == ButtonPress, 0, event->xbutton.time);
        if (type == MotionNotify) clock->note(Kind::Motion, false, 0, event->xmotion.time);
        return False;
    };
    XEvent none;
    XCheckIfEvent(display, &none, look, reinterpret_cast<XPointer>(this));
}

// An event with no stamp has come since the look ahead, and so just now.
double EventClock::take_time_s(Kind kind, bool is_press, int code) {
    const auto found = std::ranges::find_if(waiting_, [&](const Stamp& stamp) {
        return stamp.kind == kind && stamp.is_press == is_press && stamp.code == code;
    });
    if (found == waiting_.end()) return now_s();
    const double time_s = found->time_s;
    waiting_.erase(waiting_.begin(), found + 1);
    return time_s;
}

} // namespace updraft::app
