// The lines of --log. Each is one JSON object, flushed at once. Their keys are a public interface.
#pragma once

#include "game/game.hpp"

namespace updraft::app {

class EventLog {
public:
    explicit EventLog(bool enabled) : enabled_(enabled) {}

    void write(const game::Event& event) const;
    // `kind` is "notice" or "error" for what the overlay tells the player, or "focus" for who has the keys.
    void write_message(std::string_view kind, const std::string& text) const;

private:
    bool enabled_;
};

} // namespace updraft::app
