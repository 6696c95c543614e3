// The keys that mean the same in the sandbox, in a match and in a lesson.
#include "session/activities/activities.hpp"
#include "session/panels/sharing.hpp"

namespace updraft::session {
namespace {

// A throw that is still in the air is flown to its end, and its replay is paused where it had got to.
void replay_latest(Services& services, const game::Stance& stance) {
    services.send(lab::OnThrow{lab::OnThrow::Verb::Replay});
    if (stance.phase() != game::Phase::Flight) return;
    const Flight& flight = stance.sandbox().throws().back().flight;
    if (flight.ended()) return;
    services.send(lab::OnReplay{lab::OnReplay::Verb::Seek, flight.time_s()});
    services.land_throws();
}

} // namespace

void take_common_shortcut(Services& services, const Command& input) {
    const game::Stance& stance = services.stack.top().stance();
    if (is(input, Shortcut::Panel)) {
        services.panel.toggle(services.frontend.display);
    } else if (is(input, Shortcut::Pause)) {
        replay_latest(services, stance);
    } else if (is(input, Shortcut::StepBack, Shortcut::StepOn)) {
        replay_latest(services, stance);
        services.send(lab::OnReplay{lab::OnReplay::Verb::Step, is(input, Shortcut::StepOn) ? 1.0 : -1.0});
    } else if (is(input, Shortcut::Keep)) {
        if (stance.phase() == game::Phase::Flight) services.land_throws();
        services.send(lab::OnThrow{lab::OnThrow::Verb::Save});
    } else if (is(input, Shortcut::CopyLink)) {
        copy_link(services.form, throw_on_screen(stance));
    } else if (const auto* paste = as<Paste>(input)) {
        services.send(OpenLink{paste->text});
    }
}

} // namespace updraft::session
