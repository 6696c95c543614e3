// The dialog in which the player describes their own arm.
#include "caddie/stated_throw.hpp"
#include "session/activity.hpp"
#include "session/services.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <cmath>

namespace updraft::session {
namespace {

void arm_rows(Form& form, const Draft<Thrower>& thrower) {
    form.options("I throw", {"Both", "Backhand", "Forehand"}, static_cast<std::size_t>(thrower->grips),
                 [set = thrower.setter(&Thrower::grips)](std::size_t index) {
                     set(static_cast<Thrower::Grips>(index));
                 });
    for (const Style style : thrower->styles())
        form.number({is_forehand(style) ? "Forehand" : "Backhand", Thrower::speed_range, 10, 36,
                     "Your full speed. The spin follows it"},
                    thrower->arm(style).usual.speed_mps, [thrower, style](double speed_mps) {
                        thrower.edit([&](Thrower& edited) { edited.set_speed(style, speed_mps); });
                    });
    form.number({"50% putt", Thrower::putt_range, 2, 14, "You make half of your putts from this far"},
                thrower->even_putt_m, thrower.setter(&Thrower::even_putt_m));
}

void thrower_rows(Form& form) {
    const Draft<Thrower> thrower(lab::thrower_in_use(form.lab(), form.settings()),
                                 [&form](const Thrower& edited) { form.send(KeepThrower{edited}); });
    form.text(fmt::format("The answers about your bag are for {}.",
                          analysis::thrower_text(*thrower, form.settings().units)),
              text_colour);
    const Range& ratings = Thrower::rating_range;
    form.number({"Rating", ratings, ratings.min, ratings.max,
                 "A PDGA rating. It sets whatever you have not set yourself"},
                thrower->rating, [thrower](double rating) {
                    thrower.edit([&](Thrower& edited) { edited = rerated(edited, std::round(rating)); });
                });
    form.text("Or say how far you throw, as in \"my driver goes 100 m and ends 10 m left\".");
    form.field("In words", "my driver goes...", "", [&form, thrower](const std::string& words) {
        if (words.empty()) return;
        form.attempt([&] {
            const game::Settings& settings = form.settings();
            const caddie::StatedThrow stated = caddie::read_stated_throw(
                words, settings.bag_in_use(), form.game().in_hand().body, settings.units);
            const bool is_described = settings.*settings.own_thrower() || form.lab().uses_imported_spread;
            form.send(KeepThrower{thrower_who_makes(
                stated, is_described ? std::optional(*thrower) : std::nullopt, thrower->is_left_handed)});
            form.send(game::Message{"Read as: " + stated.words(settings.units), false});
        });
    });
    arm_rows(form, thrower);
    form.separator();
    form.text(
        "A launch monitor's CSV gives your real speed, spin and scatter. A thrower's file opens here too.");
    form.file("Open a file", screens::FileUse::Any,
              [&form](const std::string& file) { form.send(OpenFile{file}); });
    if (form.lab().uses_imported_spread)
        form.buttons({form.button("Save the imported throws as mine", KeepThrower{*thrower}, true)});
    std::vector buttons{form.button("Export", ExportThrower())};
    if (form.settings().*form.settings().own_thrower())
        buttons.push_back({"Forget",
                           [&form] {
                               form.confirm(
                                   "Forget your thrower?", "The answers will go back to your skill level.",
                                   "Forget it",
                                   ChangeSetting(form.settings().own_thrower(), std::optional<Thrower>()));
                           },
                           false, true});
    form.buttons(buttons);
}

class ThrowerActivity final : public Activity {
public:
    using Activity::Activity;

    // Throws that are opened here describe the player, and are not listed in the lab.
    void handle(const Command& request) override {
        const auto* sheet = as<lab::ImportSheet>(request);
        if (sheet == nullptr) {
            below().handle(request);
            return;
        }
        Services& all = services();
        const auto read = [file = sheet->file, here = all.game.next_throw(),
                           world = all.game.sandbox().world(), is_left = all.settings().left_handed] {
            SerialJobs jobs;
            return lab::import_sheet(file, here, world, is_left, jobs).sheet->profiles;
        };
        all.loader.reading().post(read, [&all](const analysis::ThrowerProfiles& profiles) {
            if (profiles.empty()) throw InputError("The file needs at least two throws of one style");
            all.send(
                KeepThrower{analysis::as_measured(all.settings().*all.settings().own_thrower(), profiles)});
            all.messages.notice("Your thrower now has the speed, spin and scatter of those throws");
        });
    }

    void describe(screens::Screen& screen) override {
        Form& form = services().form;
        screen.dialog = {"Your thrower", 460, form.collect([&] { thrower_rows(form); }), false,
                         form.collect([&] {
                             form.buttons({{"Done", [this] { close(); }}});
                         })};
    }
};

} // namespace

void Form::open_thrower() const { services_.stack.push(std::make_unique<ThrowerActivity>(services_)); }

} // namespace updraft::session
