// A private X display, and the real game running on it.
#pragma once

#include "support/json.hpp"

#include <map>
#include <string>
#include <string_view>

namespace updraft::test {

// While it lives, DISPLAY names it for this process and its children, and they have a home of their own.
class Desktop {
public:
    Desktop();
    const Scratch& home() const { return home_; }

private:
    Process server_;
    Scratch home_;
};

// Runs a tool, and throws if it fails. Returns its output.
std::string tool(const std::string& name, std::string_view arguments);

inline void keys(std::string_view words) { tool("xdotool", words); }

class RunningGame {
public:
    explicit RunningGame(const std::string& arguments, const Words& more = {});

    // Waits for the next logged event of this kind.
    nlohmann::json next(const std::string& kind);
    // Waits until the game has taken every key so far, and drawn a frame since.
    void settle();
    // Presses Space from Walk to Flight and on to Walk, and returns the throw's event.
    nlohmann::json throw_now();
    // How many events of this kind have been logged so far.
    std::size_t count(const std::string& kind) const { return events(kind).size(); }
    // The xdotool words that move the cursor to a control of the overlay, once there is one of that name.
    std::string move_to(const std::string& widget);
    // The same with no settling, which a paused game cannot do.
    std::string move_to_at_once(const std::string& widget);
    void click(const std::string& widget);
    // Clicks a field of the overlay, and waits until it has the keys.
    void click_field(const std::string& widget);
    // Runs xdotool while the game is stopped, so that all of its events fall into one frame.
    void in_one_frame(const std::string& words);

    const std::string& window() const { return window_; }
    Process& process() { return process_; }

private:
    std::vector<nlohmann::json> events(const std::string& kind) const;

    Process process_;
    std::string window_;
    std::map<std::string, std::size_t> seen_;
};

} // namespace updraft::test
