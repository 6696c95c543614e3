#include "session/panels/hints.hpp"

#include "physics/bodies/body_traits.hpp"
#include "session/panels/panel.hpp"

#include <utility>

namespace updraft::session {

Hints aiming_hints(const game::Stance& stance) {
    using game::Control;
    using game::Press;
    if (stance.phase() == game::Phase::Power)
        return {{{Press::Next}, "Throw"},
                {{Control::Up, Control::Down}, "Speed"},
                {{Control::Left, Control::Right}, "Spin"},
                {{Press::Back}, "Back"}};
    const BodyTraits& traits = traits_of(*stance.in_hand().body);
    Hints hints{{{Press::Next}, "Power"},
                {{Control::Forward, Control::Back}, "Launch"},
                {{Control::TurnLeft, Control::TurnRight}, "Heading"},
                {{Control::Up, Control::Down}, std::string(traits.nose_label.value)},
                {{Control::Left, Control::Right}, std::string(parameter(traits.bank_parameter).label)},
                {{Press::Back}, "Back"}};
    // A ball has no nose.
    std::erase_if(hints, [](const screens::Hint& hint) { return hint.meaning.empty(); });
    return hints;
}

void add_hints(const Form& form, screens::Screen& screen, Hints hints, const Hints& more_keys,
               const Hints& menu) {
    if (form.display().is_touched) {
        const bool shows_panel = form.panel().is_shown(form.display());
        screen.touch_menu = {{{Shortcut::Panel}, shows_panel ? "Hide" : "Menu"}};
        if (!shows_panel || !form.display().is_compact())
            screen.touch_menu.insert(screen.touch_menu.end(), menu.begin(), menu.end());
    } else {
        hints.push_back({{game::Press::NextCamera}, "Camera"});
        hints.insert(hints.end(), more_keys.begin(), more_keys.end());
        hints.push_back({{Shortcut::Panel}, "Panel"});
        for (screens::Hint& hint : hints)
            for (const screens::Action& action : hint.actions) hint.keys.push_back(form.key(action));
    }
    screen.hints = std::move(hints);
}

} // namespace updraft::session
