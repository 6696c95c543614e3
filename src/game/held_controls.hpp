// The keys and sticks that act for as long as they are held.
#pragma once

#include <algorithm>
#include <array>

namespace updraft::game {

constexpr double tick_rate_hz = 240;
constexpr double tick_s = 1 / tick_rate_hz;

// These are named for what they do when walking. The last two are for aiming.
enum class Control {
    Forward,
    Back,
    Rise,
    Sink,
    StepLeft,
    StepRight,
    Up,
    Down,
    Left,
    Right,
    Run,
    TurnLeft,
    TurnRight
};
constexpr std::size_t control_count = 13;

struct Hold {
    Control control;
    bool down;
    double amount = 1; // A stick that is only part of the way over gives less.
};

class HeldControls {
public:
    void apply(const Hold& hold) {
        Key& key = keys_.at(static_cast<std::size_t>(hold.control));
        if (hold.down && !key.down) key.owed_ticks += shortest_hold_ticks;
        key.down = hold.down;
        if (hold.down) key.amount = hold.amount;
    }

    void end_tick() {
        for (Key& key : keys_) key.owed_ticks = std::max(key.owed_ticks - 1, 0);
    }

    bool held(Control control) const {
        const Key& key = keys_.at(static_cast<std::size_t>(control));
        return key.down || key.owed_ticks > 0;
    }

    bool holds_any() const {
        return std::ranges::any_of(keys_, [](const Key& key) { return key.down || key.owed_ticks > 0; });
    }

    // Returns a value from -1 to 1.
    double axis(Control positive, Control negative) const {
        const auto amount = [&](Control control) {
            return held(control) ? keys_.at(static_cast<std::size_t>(control)).amount : 0;
        };
        return amount(positive) - amount(negative);
    }

private:
    // A tap lasts at least this long, so that it does as much in a slow frame as in a quick one.
    static constexpr int shortest_hold_ticks = 8;

    struct Key {
        bool down = false;
        int owed_ticks = 0;
        double amount = 1;
    };
    std::array<Key, control_count> keys_{};
};

} // namespace updraft::game
