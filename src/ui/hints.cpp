#include "ui/hints.hpp"

#include "physics/bodies/body_traits.hpp"

#include <string_view>

namespace updraft::ui {

namespace {

Hint key_pair(const Action& first, const Action& second, std::string_view meaning) {
    return {{first, second}, std::string(meaning)};
}

Hint one_key(const Action& key, const char* meaning) { return {{key}, meaning}; }

std::vector<Hint> throwing_hints(const Context& context) {
    using game::Control;
    using game::Press;
    if (context.game.cloth_hold() || context.game.cloth_to_hold())
        return {one_key(Press::Next, "Aim"),
                one_key(Press::TakeHold, context.game.cloth_hold() ? "Let go" : "Take hold"),
                key_pair(Control::Forward, Control::Back, "Walk"),
                key_pair(Control::StepLeft, Control::StepRight, "Step"),
                key_pair(Control::Left, Control::Right, "Turn")};
    const BodyTraits& traits = traits_of(*context.game.in_hand().body);
    switch (context.game.phase()) {
    case game::Phase::Walk:
        return {one_key(Press::Next, "Aim"),
                key_pair(Control::Forward, Control::Back, "Walk"),
                key_pair(Control::StepLeft, Control::StepRight, "Step"),
                key_pair(Control::Rise, Control::Sink, "Float"),
                key_pair(Control::Left, Control::Right, "Turn"),
                one_key(Control::Run, "Run")};
    case game::Phase::Aim: {
        std::vector hints{one_key(Press::Next, "Power"),
                          key_pair(Control::Forward, Control::Back, "Launch"),
                          key_pair(Control::TurnLeft, Control::TurnRight, "Heading"),
                          key_pair(Control::Up, Control::Down, traits.nose_label),
                          key_pair(Control::Left, Control::Right, parameter(traits.bank_parameter).label),
                          one_key(Press::Back, "Back")};
        // A ball has no nose.
        std::erase_if(hints, [](const Hint& hint) { return hint.meaning.empty(); });
        return hints;
    }
    case game::Phase::Power:
        if (context.game.swing().is_stroke()) return {one_key(Press::Back, "Cancel")};
        if (context.game.swing().is_under_way())
            return {one_key(Press::Next, "Let go"), one_key(Press::Back, "Cancel")};
        return {one_key(Press::Next, context.game.takes_swing() ? "Hold" : "Throw"),
                key_pair(Control::Up, Control::Down, "Speed"),
                key_pair(Control::Left, Control::Right, "Spin"), one_key(Press::Back, "Back")};
    case game::Phase::Flight:
        break;
    }
    return {one_key(Press::Next, "Walk on"),
            one_key(Press::GoToLanding, "Go to landing"),
            one_key(Press::Again, "Throw again"),
            one_key(session::Shortcut::Pause, "Replay"),
            one_key(session::Shortcut::Keep, "Save"),
            one_key(WindowAction::CopyLink, "Copy link"),
            one_key(Press::Back, "Adjust")};
}

} // namespace

std::vector<Hint> phase_hints(const Context& context) {
    using game::Control;
    using game::Press;
    if (context.lab.replay)
        return {one_key(Press::Next, context.lab.replay->is_shared ? "Try it" : "Close"),
                one_key(session::Shortcut::Pause, context.lab.replay->is_playing ? "Pause" : "Play"),
                key_pair(session::Shortcut::StepBack, session::Shortcut::StepOn, "Step"),
                key_pair(Control::Left, Control::Right, "Turn the view"),
                one_key(session::Shortcut::Keep, "Save")};
    if (context.lab.advisor.finding()) return {one_key(Press::Back, "Stop")};
    if (const match::TurnController* turns = context.matches.turns()) {
        if (context.game.phase() == game::Phase::Flight)
            return {one_key(Press::Next, turns->ruling() ? "Go on" : "Skip"),
                    one_key(session::Shortcut::Pause, "Replay"), one_key(session::Shortcut::Keep, "Save"),
                    one_key(WindowAction::CopyLink, "Copy link")};
        if (turns->is_computers_turn()) return {one_key(Press::Next, "Skip")};
        if (context.game.phase() == game::Phase::Walk)
            return {one_key(Press::Next, "Aim"), key_pair(Control::Forward, Control::Back, "Walk"),
                    key_pair(Control::Left, Control::Right, "Turn")};
    }
    if (context.lab.lesson) {
        if (context.lab.lesson->lesson->has_flag()) return {one_key(Press::Next, "Tug")};
        return {one_key(Press::Next, "Throw"), one_key(session::Shortcut::Pause, "Replay")};
    }
    return throwing_hints(context);
}

} // namespace updraft::ui
