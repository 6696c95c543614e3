// What the player did in one frame, on any device.
#pragma once

#include "app/window_events.hpp"
#include "core/overloaded.hpp"
#include "session/commands.hpp"

#include <map>
#include <utility>
#include <vector>

namespace updraft::app {

// A stick may be only part of the way over, so each control has an amount from 0 to 1.
using ControlAmounts = std::map<game::Control, double>;

struct Intents {
    std::vector<session::Command> commands; // These are in the order in which they were given.
    std::vector<screens::WindowAction> window_actions;
    std::vector<FilesEvent> files;

    void add_swing(match::SwingInput::Kind kind, double time_s, const glm::dvec2& place = {}) {
        commands.emplace_back(match::SwingInput{kind, time_s, place});
    }

    // Adds a command for each control whose amount differs from the last, and then remembers the amounts.
    void hold(ControlAmounts amounts, ControlAmounts& last) {
        for (std::size_t index = 0; index < game::control_count; ++index)
            if (const auto control = static_cast<game::Control>(index); amounts[control] != last[control])
                commands.emplace_back(game::Hold{control, amounts[control] > 0, amounts[control]});
        last = std::move(amounts);
    }

    void add(const screens::Action& action, bool is_down, double time_s) {
        // Whatever leads on to the next phase also winds up and lets go.
        if (action == screens::Action(game::Press::Next))
            add_swing(is_down ? match::SwingInput::Kind::KeyDown : match::SwingInput::Kind::KeyUp, time_s);
        std::visit(Overloaded{[&](game::Control control) {
                                  commands.emplace_back(game::Hold{control, is_down});
                              },
                              [&](screens::WindowAction chosen) {
                                  if (is_down) window_actions.push_back(chosen);
                              },
                              [&](auto press) {
                                  if (is_down) commands.emplace_back(press);
                              }},
                   action);
    }
};

} // namespace updraft::app
