// The game's held controls, from a stick that may be only part of the way over.
#pragma once

#include "app/intents.hpp"

#include <array>
#include <utility>

namespace updraft::app {

// Each control has an amount from 0 to 1.
struct ControlAmounts {
    void set(game::Control control, double amount) { values.at(static_cast<std::size_t>(control)) = amount; }

    std::array<double, game::control_count> values{};
};

class StickControls {
public:
    // Adds a command for each amount that has changed.
    void set(const ControlAmounts& amounts, Intents& intents) {
        for (std::size_t i = 0; i < game::control_count; ++i)
            if (const double amount = amounts.values.at(i);
                std::exchange(last_.values.at(i), amount) != amount)
                intents.commands.emplace_back(game::Hold{static_cast<game::Control>(i), amount > 0, amount});
    }

private:
    ControlAmounts last_;
};

} // namespace updraft::app
