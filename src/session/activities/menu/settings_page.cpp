// The settings that are kept from one run to the next.
#include "session/activities/menu/pages.hpp"
#include "session/services.hpp"

#include <algorithm>
#include <map>

namespace updraft::session {
namespace {

using game::Settings;

void quality_row(Form& form) {
    const std::string& level = scene::quality_names.at(static_cast<std::size_t>(form.frontend().quality));
    std::vector<std::string> choices = scene::quality_names;
    choices.emplace_back("automatic");
    form.choice("Quality", form.services().preferences.quality() ? level : level + " (automatic)", choices,
                [&form](std::size_t index) {
                    form.send(index < scene::quality_names.size()
                                  ? Command(static_cast<scene::QualityLevel>(index))
                                  : AutomaticQuality());
                });
}

void key_rows(Form& form) {
    const screens::KeyLabels& keys = form.frontend().keys;
    form.buttons({form.button("Usual keys", ChangeSetting(&Settings::keys, {}))});
    for (const screens::KeyLabels::Row& row : keys.rows) {
        const screens::Button key{.label =
                                      form.frontend().rebinding == row.action ? "Press a key" : row.label,
                                  .press = [&form, &row] { form.window().rebind = row.action; },
                                  .name = row.meaning};
        form.add(screens::Buttons{.buttons = {key}, .label = row.meaning, .label_width = 230});
    }
}

void floating_row(Form& form) {
    const screens::KeyLabels& keys = form.frontend().keys;
    form.options(
        "A and D", {"Float", "Step sideways"}, keys.steps ? 1 : 0,
        [&form, &keys](std::size_t index) {
            form.send(ChangeSetting(&Settings::keys, index == 1 ? keys.stepping_keys : keys.floating_keys));
        },
        "What these keys do while you walk. Q and E do the other");
}

void backup_rows(Form& form) {
    form.heading("Your data");
    form.text("A backup is one file with your settings, discs, scores, throws and courses. Restoring one "
              "adds to what is here.");
    form.buttons({form.button("Make a backup", BackUp())});
    form.file("Restore", screens::FileUse::Any,
              [&form](const std::string& file) { form.send(RestoreBackup{file}); });
}

} // namespace

void settings_page(Form& form, PageState& /*state*/) {
    const Settings& settings = form.settings();
    const auto setting_row = [&](const NumberRow& row, double Settings::*setting) {
        form.number(row, settings.*setting, form.setter(setting));
    };
    const auto asks_window = [&](screens::WindowAction action) {
        return [&form, action] { form.window().action = action; };
    };
    form.page_title("Settings", "");
    form.options(
        "Units", {"Metric", "Feet and mph"}, static_cast<std::size_t>(settings.units),
        [set = form.setter(&Settings::units)](std::size_t index) { set(static_cast<Units>(index)); });
    form.options("Hand", {"Right", "Left"}, settings.left_handed ? 1 : 0,
                 [set = form.setter(&Settings::left_handed)](std::size_t index) { set(index == 1); });
    if (!form.display().is_touched) floating_row(form);
    quality_row(form);
    setting_row({"Field of view", Settings::field_range, 35, 100, "The field of view, from bottom to top"},
                &Settings::field_deg);
    setting_row({"Volume", Settings::volume_range, 0, 1, "The volume of all sound"}, &Settings::volume);
    setting_row({"Look speed", Settings::sensitivity_range, 0.2, 5,
                 "How fast the mouse, a finger and the right stick turn the view", true},
                &Settings::mouse_sensitivity);
    form.setting_check("Invert up and down", &Settings::inverts_look);
    form.buttons({{"Fill the screen", asks_window(screens::WindowAction::Fullscreen)},
                  {"Take a screenshot", asks_window(screens::WindowAction::Screenshot)}});
    form.buttons({form.button("Show the first tips again", ChangeSetting(&Settings::tips_seen, 0))});
    if (!form.display().is_touched) form.section("Keys", false, [&] { key_rows(form); });
    backup_rows(form);
    if (!form.frontend().host.can_quit) return;
    form.separator();
    form.buttons({{"Quit Updraft", asks_window(screens::WindowAction::Quit)}});
}

} // namespace updraft::session
