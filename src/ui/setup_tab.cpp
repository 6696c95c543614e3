// The settings that are kept from one run to the next.
#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "ui/widget_names.hpp"
#include "ui/widgets.hpp"

#include <string>
#include <vector>

namespace updraft::ui {
namespace {

using game::Settings;

void setting_row(const Context& context, const NumberRow& row, double Settings::*setting) {
    if (const auto value = number_row(context, row, context.settings.*setting)) context.set(setting, *value);
}

void quality_row(const Context& context) {
    const std::string& level = scene::quality_names.at(static_cast<std::size_t>(context.quality));
    std::vector<std::string> choices = scene::quality_names;
    choices.emplace_back("automatic");
    const auto index =
        choice_row("Quality", context.is_quality_chosen ? level : level + " (automatic)", choices);
    if (index == scene::quality_names.size())
        context.send(session::AutomaticQuality());
    else if (index)
        context.send(static_cast<scene::QualityLevel>(*index));
}

void key_rows(const Context& context) {
    if (!section("Keys", false)) return;
    if (const auto index = button_row({"Usual keys", "A and D step"}))
        context.set(&Settings::keys,
                    index == 0 ? std::map<std::string, int>() : context.keys.stepping_preset);
    for (const KeyLabels::Row& row : context.keys.rows) {
        ImGui::PushID(&row - context.keys.rows.data());
        ImGui::AlignTextToFramePadding();
        text(row.meaning, muted_colour);
        ImGui::SameLine(scaled(186));
        if (ImGui::Button(((context.rebinding == row.action ? "Press a key" : row.label) + "###key").c_str(),
                          {-1, 0}))
            context.status.rebind = row.action;
        name_widget(row.meaning);
        ImGui::PopID();
    }
}

} // namespace

void setup_tab(const Context& context) {
    static const std::vector<std::string> units{"Metric", "Feet and mph"};
    static const std::vector<std::string> hands{"Right", "Left"};
    const Settings& settings = context.settings;
    if (const auto index = choice_row("Units", units.at(static_cast<std::size_t>(settings.units)), units))
        context.set(&Settings::units, static_cast<Units>(*index));
    if (const auto index = choice_row("Hand", hands[settings.left_handed ? 1 : 0], hands))
        context.set(&Settings::left_handed, index == 1);
    quality_row(context);
    setting_row(context,
                {"Field of view", Settings::field_range, 35, 100, "The field of view, from bottom to top"},
                &Settings::field_deg);
    setting_row(context, {"Volume", Settings::volume_range, 0, 1, "Of all sound"}, &Settings::volume);
    setting_row(context,
                {"Mouse speed", Settings::sensitivity_range, 0.2, 5,
                 "How fast the mouse and the right stick turn", true},
                &Settings::mouse_sensitivity);
    setting_box(context, "Invert up and down", &Settings::inverts_look);
    if (const auto index = button_row({"Fill the screen", "Take a screenshot"}))
        context.status.action = index == 0 ? WindowAction::Fullscreen : WindowAction::Screenshot;
    if (wide_button("Show the first tips again")) context.set(&Settings::tips_seen, 0);
    if (!is_touched()) key_rows(context);
}

} // namespace updraft::ui
