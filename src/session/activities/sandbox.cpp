// Free play, which lies at the bottom of the stack. It allows everything.
#include "scene/pick.hpp"
#include "session/activities/activities.hpp"
#include "session/files.hpp"
#include "session/panels/hints.hpp"
#include "session/panels/maps.hpp"
#include "session/panels/status_card.hpp"
#include "session/panels/tabs.hpp"
#include "session/worlds.hpp"

#include <fmt/format.h>

#include <utility>

namespace updraft::session {
namespace {

using game::Control;
using game::Phase;
using game::Press;

void free_play_rows(Form& form) {
    const game::Game& game = form.game();
    const std::optional<game::Preview>& preview = form.services().preview;
    phase_row(form, game.phase());
    wind_rows(form, game.wind_here_mps(), game.sandbox().wind().air());
    if (game.phase() == Phase::Flight)
        flight_rows(form, game);
    else
        form.title(game.in_hand().body->def().name);
    if (game.is_aiming()) {
        aim_rows(form, game);
        if (const std::optional<glm::dvec3> basket_m = game.putt_basket_m())
            form.readout("Putt", form.length(glm::distance(glm::dvec2(*basket_m), game.player().place_m)));
        else if (!cloth_warning_row(form, game) && preview && preview->result.carry)
            form.readout("Will carry", form.length(preview->result.carry->distance_m()));
    }
    if (game.player().floating_m > 0) {
        form.title("Floating " + form.length(game.player().floating_m) + " up", accent_colour);
        if (game.phase() == Phase::Walk && !form.display().is_touched)
            form.text(fmt::format("Hold {} to come down", form.key(Control::Sink)));
    }
    if (const std::optional<double> progress = form.lab().advisor.search_progress()) {
        form.text("Finding the throw...", accent_colour);
        form.add(screens::ProgressBar{*progress});
    }
}

void keys_offer_rows(Form& form) {
    const auto choose = [&form](bool steps) {
        if (steps) form.send(ChangeSetting(&game::Settings::keys, form.frontend().keys.stepping_preset));
        form.send(ChangeSetting(&game::Settings::has_chosen_keys, true));
    };
    form.text(fmt::format("{} and {} float you up and down. Would you rather they stepped sideways?",
                          form.key(Control::Rise), form.key(Control::Sink)),
              text_colour);
    form.buttons({{"Step sideways", [choose] { choose(true); }}, {"Float", [choose] { choose(false); }}});
}

Hints free_play_hints(const Form& form) {
    const game::Game& game = form.game();
    if (form.lab().advisor.finding()) return {{{Press::Back}, "Stop"}};
    if (game.is_aiming()) return aiming_hints(game);
    if (game.phase() == Phase::Flight)
        return {{{Press::Next}, "Walk on"},      {{Press::GoToLanding}, "Go to landing"},
                {{Press::Again}, "Throw again"}, {{Shortcut::Pause}, "Replay"},
                {{Shortcut::Keep}, "Save"},      {{Shortcut::CopyLink}, "Copy link"},
                {{Press::Back}, "Adjust"}};
    const bool is_at_cloth = game.cloth_hold() || game.cloth_to_hold();
    Hints hints{{{Press::Next}, "Aim"}};
    if (is_at_cloth) hints.push_back({{Press::TakeHold}, game.cloth_hold() ? "Let go" : "Take hold"});
    hints.push_back({{Control::Forward, Control::Back}, "Walk"});
    hints.push_back({{Control::StepLeft, Control::StepRight}, "Step"});
    if (!is_at_cloth) hints.push_back({{Control::Rise, Control::Sink}, "Float"});
    hints.push_back({{Control::Left, Control::Right}, "Turn"});
    if (!is_at_cloth) hints.push_back({{Control::Run}, "Run"});
    if (form.display().is_touched && match::match_at(game.world().def().course, game.player().place_m))
        hints.push_back({{Shortcut::Play}, "Play here"});
    return hints;
}

class SandboxActivity final : public Activity {
public:
    using Activity::Activity;

    void take(const Command& input) override {
        game::Game& game = services().game;
        if (is(input, Press::Back) && lab().advisor.finding()) {
            services().lab.apply(lab::StopSearch());
        } else if (const auto* command = as<game::Command>(input)) {
            game.apply(*command);
        } else if (const auto* choice = as<SelectNumber>(input)) {
            if (choice->number <= std::ssize(numbered_bodies()))
                game.apply(game::SelectBody{numbered_bodies().at(choice->number - 1)});
        } else if (const auto* click = as<ClickGround>(input)) {
            find_throw_to(click->screen);
        } else if (is(input, Shortcut::Play)) {
            const auto start = match::match_at(game.world().def().course, game.player().place_m);
            if (start && game.phase() == Phase::Walk) handle(*start);
        } else if (is(input, Shortcut::Map)) {
            open_map(services(), true);
        } else {
            take_common_shortcut(input);
        }
    }

    void escape() override {
        if (lab().advisor.finding())
            services().lab.apply(lab::StopSearch());
        else if (std::exchange(quit_asks_for_s_, 0) > 0 && services().frontend.host.can_quit)
            services().messages.notice("Press Esc again to quit");
        else
            services().requests.action = screens::WindowAction::Quit;
    }

    void handle(const Command& request) override {
        if (const auto* for_game = as<game::Command>(request))
            services().game.apply(*for_game);
        else if (const auto* for_lab = as<lab::Command>(request))
            use_lab(*for_lab);
        else if (const auto* for_match = as<match::Command>(request))
            open_match(services(), *this, *for_match);
        else if (const auto* open = as<editor::Open>(request))
            open_editor(services(), *open);
        else if (is_any<UndoBagChange>(request))
            services().preferences.undo_bag_change();
        else
            use_files(services(), request);
    }

    void tick(const game::HeldControls& controls) override { services().game.tick(controls); }

    void update(double frame_s) override {
        quit_asks_for_s_ -= frame_s;
        // Someone who throws in the sandbox has chosen that over their unfinished game.
        has_declined_game_ = has_declined_game_ || services().game.phase() == Phase::Flight;
        tips_.update(services().form);
        follow_editor(services());
    }

    void be_covered() override { quit_asks_for_s_ = 30; }
    void note(const game::ThrowEnded& ended) override { services().lab.list(ended); }
    game::Stance& stance() override { return services().game; }
    const char* name() const override { return "sandbox"; }

    scene::Snapshot snapshot(double blend) const override {
        const game::Game& game = services().game;
        scene::Snapshot now(game, blend);
        now.holds_cloth = game.cloth_hold().has_value();
        now.cloth_grip = now.holds_cloth ? game.cloth_hold() : game.cloth_to_hold();
        if (game.is_aiming() && lab().advisor.cloud()) now.cloud = &*lab().advisor.cloud();
        for (const lab::KeptThrow& kept : lab().logbook.throws())
            if (kept.is_shown && kept.is_from(game.world()))
                now.trails.push_back({kept.flight, kept.id, kept.name});
        now.sought_m = lab().advisor.finding().value_or(lab::FindThrow()).target_m;
        now.search_rules = lab().search_rules;
        return now;
    }

    void describe(screens::Screen& screen) override {
        Form& form = services().form;
        const game::Game& game = services().game;
        screen.cards.push_back({"status", form.collect([&] { free_play_rows(form); })});
        if (game.phase() == Phase::Walk) add_offer(screen);
        if (game.is_aiming() && lab().advisor.cloud() && !form.display().is_compact() &&
            !game.putt_basket_m())
            screen.cards.push_back(cloud_card_.describe(form, *lab().advisor.cloud()));
        add_panel(screen);

        Hints more_keys{{{Press::NextBody}, "Body", {"1–7"}}};
        if (game.phase() == Phase::Walk) more_keys.push_back({{Shortcut::Map}, "Map"});
        Hints menu{{{Press::NextCamera}, "Camera"}};
        if (game.phase() != Phase::Flight) menu.push_back({{Press::NextBody}, "Swap"});
        add_hints(form, screen, free_play_hints(form), more_keys, menu);
        screen.tip = Tips::current(form);
        if (game.is_aiming()) screen.drag = screens::Screen::Drag::Aims;
    }

    void add_panel(screens::Screen& screen) override {
        services().panel.add_tabs(services().form, screen,
                                  {{"Throw", throw_tab},
                                   {"What if", what_if_tab},
                                   {"Lab", lab_tab},
                                   {"Play", play_tab},
                                   {"Bag", bag_tab},
                                   {"Setup", setup_tab}});
    }

private:
    const lab::Lab& lab() const { return services().lab.lab(); }

    void find_throw_to(const glm::dvec2& screen) {
        if (!services().camera || services().game.phase() == Phase::Flight) return;
        if (const auto place_m = scene::pick_ground(*services().camera, services().game.world(), screen))
            use_lab(lab::FindThrow{place_m, services().settings().skill, services().settings().forgives});
    }

    void use_lab(const lab::Command& command) {
        // A shared throw ends up in the player's hand, so it takes the place of whatever is open.
        if (std::holds_alternative<SharedThrow>(command)) {
            services().editor.check_kept();
            services().stack.close_above(*this);
            services().editor.leave_world();
        }
        const auto* on_throw = std::get_if<lab::OnThrow>(&command);
        if (const lab::KeptThrow* kept =
                on_throw != nullptr ? services().lab.throw_from_other_world(*on_throw) : nullptr)
            visit_world_of(*kept, *on_throw);
        else
            apply_in_lab(command);
    }

    void apply_in_lab(const lab::Command& command) {
        if (const std::optional<lab::Replay> replay = services().lab.apply(command))
            open_replay(services(), *replay);
    }

    void visit_world_of(const lab::KeptThrow& kept, lab::OnThrow later) {
        later.id = kept.id;
        WorldSource world{kept.world, kept.world_options};
        world.options.course = services().editor.listed_source(world.options.course, kept.course_id);
        const auto show = [this, later, course = kept.world_options.course] {
            if (const std::string& now = services().game.world().def().options.course; now != course) {
                services().lab.archive().follow_course(course, now);
                if (now.empty())
                    services().messages.error(
                        "The draft of the course that this was thrown on has been discarded");
            }
            apply_in_lab(later);
        };
        // A saved throw holds its path, so it can be watched even if its world has gone.
        open_world(services(), world, show, [this, later] {
            if (!later.flies_it_again()) apply_in_lab(later);
        });
    }

    // Offers the game that was left unfinished before this run, or else, on a first run, the stepping keys.
    void add_offer(screens::Screen& screen) {
        Form& form = services().form;
        const match::Unfinished* saved =
            has_declined_game_ ? nullptr : services().matches.match_from_before();
        const auto offer_game = [&] {
            form.title("Unfinished game", accent_colour);
            form.text(venue_words(form, saved->venue), text_colour);
            form.text(game_words(*saved));
            form.buttons({form.button("Continue", match::ResumeMatch{saved->id}, true),
                          {"Not now", [this] { has_declined_game_ = true; }}});
        };
        if (saved != nullptr)
            screen.cards.push_back({.name = "offer", .rows = form.collect(offer_game), .takes_clicks = true});
        else if (!form.settings().has_chosen_keys && form.settings().keys.empty() &&
                 !form.display().is_touched)
            screen.cards.push_back(
                {.name = "keys", .rows = form.collect([&] { keys_offer_rows(form); }), .takes_clicks = true});
    }

    Tips tips_;
    CloudCard cloud_card_;
    bool has_declined_game_ = false;
    double quit_asks_for_s_ = 0; // Just after Esc has meant something else, it asks before it quits.
};

} // namespace

void open_sandbox(Services& services) { services.stack.push(std::make_unique<SandboxActivity>(services)); }

} // namespace updraft::session
