// A lesson: a question, the sliders that answer it, and the last two attempts. All else of the throw is held.
#include "screens/wording.hpp"
#include "session/activities/activities.hpp"
#include "session/panels/hints.hpp"
#include "session/panels/sharing.hpp"
#include "session/panels/status_card.hpp"
#include "session/panels/tabs.hpp"
#include "session/worlds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::session {
namespace {

using game::Phase;
using game::Press;

// A replay would take the press as the key that closes it, so the button closes the replay first.
screens::Button attempt_button(Form& form, const char* label) {
    const auto press = [&form] {
        form.send(lab::OnReplay{lab::OnReplay::Verb::Close});
        form.send(Press::Next);
    };
    return {label, press, true};
}

void attempt_rows(Form& form, const lab::Lesson& lesson, const lab::KeptThrow& kept) {
    const FlightRecord& flight = *kept.flight;
    form.separator();
    form.text(kept.name,
              screens::to_ink(glm::mix(scene::to_colour(series_colour(kept.id)), glm::vec3(1), 0.35F)));
    if (!flight.result.carry) return;
    const FlightMark& carry = *flight.result.carry;
    const glm::dvec2 off_m =
        ThrowingLine{{}, flight.setup.release.heading_deg}.ahead_and_right_m({carry.east_m, carry.north_m});
    const std::string aside =
        std::abs(off_m.y) < 0.05
            ? ""
            : fmt::format(", {} {}", form.length(std::abs(off_m.y)), off_m.y < 0 ? "left" : "right");
    form.readout("Lands", form.length(std::abs(off_m.x)) + (off_m.x < 0 ? " behind" : " ahead") + aside);
    if (!lesson.shows_bank) {
        form.readout("In the air",
                     fmt::format("{:.1f} s, up to {}", carry.time_s, form.length(flight.result.apex_m)));
        return;
    }
    const auto later = std::ranges::lower_bound(flight.samples.begin(), flight.samples.end() - 1, 1.0, {},
                                                &FlightSample::time_s);
    form.readout("Rolled in 1 s", screens::bank_words(flight_angles(*flight.setup.body, *later).roll_deg));
}

void flag_rows(Form& form, const game::HungCloth& flag) {
    spring_rows(
        form, {flag.cloth.def().fabric, [&form](const Fabric& tuned) { form.send(game::TuneFabric{tuned}); }},
        lab::Lesson::stiffness_range, lab::Lesson::damping_range);
    if (!form.display().is_touched) form.buttons({attempt_button(form, "Tug")});
    if (flag.tugs.empty()) return;
    Chart chart{"", "time (s)", "stretch (%)", {}};
    for (const game::Tug& tug : flag.tugs) {
        const unsigned colour = series_colour(&tug == &flag.tugs.back() ? 0 : 1);
        form.text(
            fmt::format("k {:.4g} N/m, c {:.3g} N s/m", tug.fabric.stiffness_npm, tug.fabric.damping_nspm),
            screens::to_ink(scene::to_colour(colour)));
        chart.series.push_back({.points = tug.stretches, .colour = colour});
    }
    // The line of the length at rest also holds the time axis still while a tug is drawn.
    chart.series.push_back(
        {.points = {{0, 0}, {game::Tug::duration_s, 0}}, .colour = 0x8A96A3, .weight = 0.5});
    form.add(screens::Graph{std::move(chart), 130});
}

class LessonActivity final : public Activity {
public:
    LessonActivity(Services& services, const lab::Lesson& lesson, WorldSource way_back)
        : Activity(services), lesson_(lesson), way_back_(std::move(way_back)) {
        for (lab::KeptThrow& kept : services.lab.logbook().throws()) kept.is_shown = false;
        game().clear();
        for (const game::Command& command : lesson.set_up()) game().apply(command);
        services.panel.open("Lab", true);
    }

    const WorldSource& way_back() const { return way_back_; }

    // One press throws, or tugs the flag.
    void take(const Command& input) override {
        if (is(input, Press::Next) && lesson_.has_flag())
            game().sandbox().cloth_system().tug(0);
        else if (is(input, Press::Next))
            game().apply(game().phase() == Phase::Flight ? Press::Again : Press::Next);
        else if (is(input, Press::NextCamera) || (is_any<game::Look>(input) && !game().is_aiming()))
            game().apply(*as<game::Command>(input));
        else if (is(input, Shortcut::CopyLink))
            copy_lesson(services().form, lesson_.link());
        else
            take_common_shortcut(input);
    }

    void escape() override {
        services().land_throws();
        close();
        open_world(services(), way_back_);
    }

    void handle(const Command& request) override {
        if (const auto* change = as<game::SetParameter>(request);
            change != nullptr && lesson_.frees(*change->parameter)) {
            // A slider brings the body back to the hand.
            if (game().phase() == Phase::Flight) game().apply(Press::Back);
            game().apply(*change);
        } else if (is_any<LeaveLesson>(request)) {
            escape();
        } else if (is_any<game::CameraMode, game::TuneFabric>(request) || !is_any<game::Command>(request)) {
            below().handle(request);
        }
    }

    // Only the last two trails are shown.
    void note(const game::ThrowEnded& ended) override {
        lab::Logbook& logbook = services().lab.logbook();
        logbook.skip_to_bright_colour();
        throw_ids_.insert(throw_ids_.begin(),
                          services().lab.list(ended, lesson_.settings_of(ended.setup)).id);
        if (throw_ids_.size() <= 2) return;
        if (lab::KeptThrow* oldest = logbook.find(throw_ids_.back())) oldest->is_shown = false;
        throw_ids_.pop_back();
    }

    void leave() override { game().apply(game::CameraMode::Thrower); }

    scene::Snapshot snapshot(double blend) const override {
        scene::Snapshot now = below().snapshot(blend);
        now.is_lesson = true;
        now.shows_flow = lesson_.air.wind_mps > 0;
        now.cloth_grip.reset();
        return now;
    }

    void describe(screens::Screen& screen) override {
        Form& form = services().form;
        add_panel(screen);
        const bool is_compact = form.display().is_compact();
        if (!is_compact) screen.cards.push_back({"status", form.collect([&] { status_rows(form); })});
        if (const std::optional<screens::Figure> result = result_figure(form)) {
            if (is_compact) screen.figures = {*result};
            if (result->ink == accent_colour) screen.spoken = result->value + " " + result->caption;
        }
        if (is_compact || form.display().is_touched)
            screen.tools = {form.button(screen.panel ? "Hide" : "Lesson", Shortcut::Panel)};
        if (is_compact && screen.panel && game().phase() == Phase::Flight)
            screen.tools.push_back(form.button("Replay", Shortcut::Pause));
        add_hints(form, screen,
                  lesson_.has_flag() ? Hints{{{Press::Next}, "Tug"}}
                                     : Hints{{{Press::Next}, "Throw"}, {{Shortcut::Pause}, "Replay"}},
                  {{{Shortcut::UsePanel}, "Sliders"},
                   camera_hint(),
                   {{Shortcut::Panel}, "Panel", {}, true},
                   {{Shortcut::Menu}, "Menu"},
                   {{}, "Leave", {"Esc"}}});
    }

    void add_panel(screens::Screen& screen) override {
        Form& form = services().form;
        if (services().panel.is_shown(form.display()))
            screen.panel = {
                .rows = form.collect([&] { panel_rows(form); }), .id = lesson_.name, .narrow_top = 0.44F};
    }

private:
    game::Game& game() const { return services().game; }

    void status_rows(Form& form) const {
        form.title("Lesson", accent_colour);
        wind_rows(form, wind_figure(form, game()));
        if (game().is_aiming()) {
            form.title(game().in_hand().body->def().name);
            aim_rows(form, game());
        }
        if (const std::optional<screens::Figure> result = result_figure(form)) {
            form.text(result->value, result->ink, Font::Large);
            form.text(result->caption, text_colour);
        }
    }

    // A lesson is about the flight, and not the roll that follows.
    std::optional<screens::Figure> result_figure(const Form& form) const {
        if (game().phase() != Phase::Flight) return std::nullopt;
        const std::optional<FlightMark>& carry = game().sandbox().throws().back().flight.result().carry;
        return carry ? screens::Figure{form.length(carry->distance_m()), "to where it lands", accent_colour}
                     : flight_figure(form, game());
    }

    void slider_rows(Form& form) const {
        for (const lab::FreeSlider& slider : lesson_.sliders) {
            const Parameter& entry = parameter(slider.parameter);
            form.number({entry.label, entry.range, slider.min, slider.max, entry.help},
                        entry.get(game().next_throw()), [&form, &entry](double value) {
                            form.send(game::SetParameter{&entry, value});
                        });
        }
        // Fingers have a button for this on the scene.
        if (!form.display().is_touched) form.buttons({attempt_button(form, "Throw")});
        for (const int id : throw_ids_)
            if (const lab::KeptThrow* kept = form.lab().logbook.find(id)) attempt_rows(form, lesson_, *kept);
    }

    void panel_rows(Form& form) const {
        const std::vector<game::HungCloth>& cloths = game().sandbox().cloth_system().cloths();
        form.title(lesson_.title, accent_colour);
        form.text(lesson_.question, text_colour, form.display().is_compact() ? Font::Small : Font::Plain);
        if (!lesson_.has_flag())
            slider_rows(form);
        else if (!cloths.empty())
            flag_rows(form, cloths.front());
        // Each lesson's answer is folded apart, so that the next does not open with its answer in view.
        const auto answer = [&form, this] { form.text(lesson_.answer, text_colour); };
        form.section("The answer", false, answer, "", lesson_.name);
        const auto all = lab::lessons();
        form.buttons(
            {form.button("Next lesson", OpenLink{all[(&lesson_ - all.data() + 1) % all.size()].link()}),
             {"Copy link", [&form, this] { copy_lesson(form, lesson_.link()); }},
             form.button("Leave", LeaveLesson())});
    }

    const lab::Lesson& lesson_;
    WorldSource way_back_;
    std::vector<int> throw_ids_; // These are the last two attempts in the logbook, the latest first.
};

} // namespace

void open_lesson(Services& services, const lab::Lesson& lesson) {
    // Throws that are still in the air belong to what came before.
    services.land_throws();
    const WorldSource lesson_world{lesson.world, {}};
    const WorldSource here = source_of(services.game.world());
    const auto* earlier = services.stack.find<LessonActivity>();
    const WorldSource usual =
        here == WorldSource{lab::level_lesson_world, {}} ? WorldSource{"valley", {}} : here;
    const auto begin = [&services, &lesson, way_back = earlier != nullptr ? earlier->way_back() : usual] {
        services.stack.close_above(services.stack.bottom());
        services.stack.push(std::make_unique<LessonActivity>(services, lesson, way_back));
    };
    if (here == lesson_world && !services.editor.is_open())
        begin();
    else
        open_world(services, lesson_world, begin);
}

} // namespace updraft::session
