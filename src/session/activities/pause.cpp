// Stops a match, and shows its scorecard and the ways out of it.
#include "session/activities/activities.hpp"
#include "session/activities/match_activity.hpp"
#include "session/panels/match_cards.hpp"
#include "session/panels/tabs.hpp"

namespace updraft::session {
namespace {

class PauseActivity final : public Activity {
public:
    PauseActivity(Services& services, const MatchActivity& playing) : Activity(services), playing_(playing) {}

    void take(const Command& input) override {
        if (is(input, game::Press::Next, game::Press::Back, Shortcut::Menu, Shortcut::FlyOver)) close();
        if (is(input, Shortcut::FlyOver)) services().send(input);
        if (is_any<Paste>(input)) below().take(input);
    }

    void tick(const game::HeldControls& /*controls*/) override {}
    scene::Snapshot snapshot(double /*blend*/) const override { return below().snapshot(1); }

    void describe(screens::Screen& screen) override {
        screen.dialog = {"Paused", 520, services().form.collect([&] { add_rows(services().form); })};
    }

private:
    void add_rows(Form& form) const {
        const match::TurnController& turns = playing_.turns();
        form.add(scorecard(turns, form.settings().units));
        form.buttons({form.button("Resume", Shortcut::Menu, true)});
        if (turns.hole() != nullptr && !turns.played())
            form.buttons({form.button("Fly over the hole", Shortcut::FlyOver)});
        if (turns.hole() != nullptr && !turns.match().def().is_trial) hole_picker(form, turns.match().mode());
        std::vector ways_out{form.button("Start again", match::RestartMatch()), playing_.leave_button()};
        if (form.frontend().host.can_quit)
            ways_out.push_back({"Quit", [&form] { form.window().action = screens::WindowAction::Quit; }});
        form.buttons(ways_out);
        const std::string words = playing_.leaving_words();
        if (!words.empty() && (!form.display().is_compact() || !services().matches.are_records_kept()))
            form.text(words);
    }

    const MatchActivity& playing_;
};

} // namespace

void open_pause(Services& services, const MatchActivity& playing) {
    services.stack.push(std::make_unique<PauseActivity>(services, playing));
}

} // namespace updraft::session
