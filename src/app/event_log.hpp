// The lines of --log. Each is one JSON object, flushed at once. Their keys are a public interface.
#pragma once

#include "session/services.hpp"
#include "ui/focus.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace updraft::app {

class EventLog {
public:
    explicit EventLog(bool enabled) : enabled_(enabled) {}

    void write(const session::Event& event) const;
    // `kind` is "notice" or "error" for what the overlay tells the player, or "focus" for who has the keys.
    void write_message(std::string_view kind, const std::string& text) const;

    // Call it every frame. It writes a layout once, when it has lasted for two frames.
    void write_widgets(const std::vector<ui::Widget>& widgets);

private:
    bool enabled_;
    std::string last_drawn_;
    std::string last_written_;
};

} // namespace updraft::app
