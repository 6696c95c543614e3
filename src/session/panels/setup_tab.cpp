// The settings that are kept from one run to the next.
#include "session/panels/tabs.hpp"
#include "session/services.hpp"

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
    form.buttons({form.button("Usual keys", ChangeSetting(&Settings::keys, {})),
                  form.button("A and D step", ChangeSetting(&Settings::keys, keys.stepping_preset))});
    for (const screens::KeyLabels::Row& row : keys.rows) {
        const screens::Button key{.label =
                                      form.frontend().rebinding == row.action ? "Press a key" : row.label,
                                  .press = [&form, &row] { form.window().rebind = row.action; },
                                  .name = row.meaning};
        form.add(screens::Buttons{.buttons = {key}, .label = row.meaning, .label_width = 186});
    }
}

} // namespace

void setup_tab(Form& form) {
    const Settings& settings = form.settings();
    const auto setting_row = [&](const NumberRow& row, double Settings::*setting) {
        form.number(row, settings.*setting, form.setter(setting));
    };
    const auto asks_window = [&](screens::WindowAction action) {
        return [&form, action] { form.window().action = action; };
    };
    form.named_choice("Units", {"Metric", "Feet and mph"}, settings.units, form.setter(&Settings::units));
    form.named_choice("Hand", {"Right", "Left"}, settings.left_handed, form.setter(&Settings::left_handed));
    quality_row(form);
    setting_row({"Field of view", Settings::field_range, 35, 100, "The field of view, from bottom to top"},
                &Settings::field_deg);
    setting_row({"Volume", Settings::volume_range, 0, 1, "The volume of all sound"}, &Settings::volume);
    setting_row({"Mouse speed", Settings::sensitivity_range, 0.2, 5,
                 "How fast the mouse and the right stick turn", true},
                &Settings::mouse_sensitivity);
    form.setting_check("Invert up and down", &Settings::inverts_look);
    form.buttons({{"Fill the screen", asks_window(screens::WindowAction::Fullscreen)},
                  {"Take a screenshot", asks_window(screens::WindowAction::Screenshot)}});
    form.buttons({form.button("Show the first tips again", ChangeSetting(&Settings::tips_seen, 0))});
    if (!form.display().is_touched) form.section("Keys", false, [&] { key_rows(form); });
}

} // namespace updraft::session
