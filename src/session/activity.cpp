#include "session/activity.hpp"

#include "session/activities/activities.hpp"
#include "session/panels/sharing.hpp"
#include "session/services.hpp"

#include <algorithm>
#include <utility>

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

void Activity::take_common_shortcut(const Command& input) const {
    const game::Stance& stance = services_.stack.top().stance();
    if (is(input, Shortcut::Panel)) {
        services_.panel.toggle(services_.frontend.display);
    } else if (is(input, Shortcut::UsePanel)) {
        services_.panel.show();
    } else if (is(input, Shortcut::Menu, Shortcut::Start)) {
        open_menu(services_);
    } else if (is(input, Shortcut::Pause)) {
        replay_latest(services_, stance);
    } else if (is(input, Shortcut::StepBack, Shortcut::StepOn)) {
        replay_latest(services_, stance);
        services_.send(lab::OnReplay{lab::OnReplay::Verb::Step, is(input, Shortcut::StepOn) ? 1.0 : -1.0});
    } else if (is(input, Shortcut::Keep)) {
        if (stance.phase() == game::Phase::Flight) services_.land_throws();
        services_.send(lab::OnThrow{lab::OnThrow::Verb::Save});
    } else if (is(input, Shortcut::CopyLink)) {
        copy_link(services_.form, throw_on_screen(stance));
    } else if (const auto* paste = as<Paste>(input)) {
        services_.send(OpenLink{paste->text});
    }
}

void Activity::close() { services_.stack.close_above(below()); }

void ActivityStack::push(std::unique_ptr<Activity> activity) {
    if (!open_.empty()) {
        top().be_covered();
        activity->below_ = &top();
    }
    open_.push_back(std::move(activity));
}

void ActivityStack::close_above(const Activity& activity) {
    if (std::ranges::count(open_, &activity, &std::unique_ptr<Activity>::get) == 0) return;
    while (&top() != &activity) {
        top().leave();
        closed_.push_back(std::move(open_.back()));
        open_.pop_back();
    }
}

void ActivityStack::close_those_over() {
    const auto over = std::ranges::find_if(open_, &Activity::is_over);
    if (over != open_.end()) close_above((*over)->below());
}

} // namespace updraft::session
