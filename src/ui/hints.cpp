#include "ui/hints.hpp"

#include "physics/bodies/body_traits.hpp"

#include <string_view>

namespace updraft::ui {

std::vector<Hint> phase_hints(const Context& context) {
    using game::Control;
    using game::Press;
    const auto pair = [](const Action& first, const Action& second, std::string_view meaning) {
        return Hint{{first, second}, std::string(meaning)};
    };
    const auto press = [](const Action& key, const char* meaning) { return Hint{{key}, meaning}; };
    if (context.lab.replay)
        return {press(Press::Next, context.lab.replay->is_shared ? "Try it" : "Close"),
                press(session::Shortcut::Pause, context.lab.replay->is_playing ? "Pause" : "Play"),
                pair(session::Shortcut::StepBack, session::Shortcut::StepOn, "Step"),
                pair(Control::Left, Control::Right, "Turn the view"), press(session::Shortcut::Keep, "Save")};
    if (context.lab.advisor.finding()) return {press(Press::Back, "Stop")};
    if (const match::TurnController* turns = context.matches.turns()) {
        if (context.game.phase() == game::Phase::Flight)
            return {press(Press::Next, turns->ruling() ? "Go on" : "Skip"),
                    press(session::Shortcut::Pause, "Replay"), press(session::Shortcut::Keep, "Save"),
                    press(WindowAction::CopyLink, "Copy link")};
        if (turns->is_computers_turn()) return {press(Press::Next, "Skip")};
        if (context.game.phase() == game::Phase::Walk)
            return {press(Press::Next, "Aim"), pair(Control::Forward, Control::Back, "Walk"),
                    pair(Control::Left, Control::Right, "Turn")};
    }
    if (context.lab.lesson) {
        if (context.lab.lesson->lesson->has_flag()) return {press(Press::Next, "Tug")};
        return {press(Press::Next, "Throw"), press(session::Shortcut::Pause, "Replay")};
    }
    if (context.game.cloth_hold() || context.game.cloth_to_hold())
        return {press(Press::Next, "Aim"),
                press(Press::TakeHold, context.game.cloth_hold() ? "Let go" : "Take hold"),
                pair(Control::Forward, Control::Back, "Walk"),
                pair(Control::StepLeft, Control::StepRight, "Step"),
                pair(Control::Left, Control::Right, "Turn")};
    const BodyTraits& traits = traits_of(*context.game.in_hand().body);
    switch (context.game.phase()) {
    case game::Phase::Walk:
        return {press(Press::Next, "Aim"),
                pair(Control::Forward, Control::Back, "Walk"),
                pair(Control::StepLeft, Control::StepRight, "Step"),
                pair(Control::Rise, Control::Sink, "Float"),
                pair(Control::Left, Control::Right, "Turn"),
                press(Control::Run, "Run")};
    case game::Phase::Aim: {
        std::vector hints{press(Press::Next, "Power"),
                          pair(Control::Forward, Control::Back, "Launch"),
                          pair(Control::TurnLeft, Control::TurnRight, "Heading"),
                          pair(Control::Up, Control::Down, traits.nose_label),
                          pair(Control::Left, Control::Right, parameter(traits.bank_parameter).label),
                          press(Press::Back, "Back")};
        // A ball has no nose.
        std::erase_if(hints, [](const Hint& hint) { return hint.meaning.empty(); });
        return hints;
    }
    case game::Phase::Power:
        if (context.game.swing().is_stroke()) return {press(Press::Back, "Cancel")};
        if (context.game.swing().is_under_way())
            return {press(Press::Next, "Let go"), press(Press::Back, "Cancel")};
        return {press(Press::Next, context.game.takes_swing() ? "Hold" : "Throw"),
                pair(Control::Up, Control::Down, "Speed"), pair(Control::Left, Control::Right, "Spin"),
                press(Press::Back, "Back")};
    case game::Phase::Flight:
        break;
    }
    return {press(Press::Next, "Walk on"),
            press(Press::GoToLanding, "Go to landing"),
            press(Press::Again, "Throw again"),
            press(session::Shortcut::Pause, "Replay"),
            press(session::Shortcut::Keep, "Save"),
            press(WindowAction::CopyLink, "Copy link"),
            press(Press::Back, "Adjust")};
}

} // namespace updraft::ui
