// The landing cloud's scatter, the solver and the heat map.
#include "ui/heat_map_view.hpp"
#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

void cloud_rows(const Context& context) {
    heading("Landing cloud");
    setting_box(context, "Show it while aiming", &game::Settings::shows_cloud);
    if (bool uses = context.lab.uses_imported_spread;
        context.lab.imported_spread && ImGui::Checkbox("With the imported throws' scatter", &uses))
        context.send(lab::UseImportedSpread{uses});
    const std::optional<lab::LandingCloud>& cloud = context.lab.advisor.cloud();
    const auto across = [&](std::size_t outline) {
        return cloud ? context.length(2 * std::sqrt(cloud->outlines.at(outline).area_m2 / std::numbers::pi),
                                      0) +
                           " across"
                     : "–";
    };
    readout("Half land within", across(0));
    readout("Nine in ten within", across(1));
    readout("In the water", cloud ? fmt::format("{:.0f}%", 100 * cloud->water_share) : "–");
}

void solver_rows(const Context& context) {
    heading("Find a throw");
    paragraph(fmt::format("While you walk or aim, {} the ground to load the throw that lands there.",
                          is_touched() ? "tap" : "click"));
    setting_box(context, "Prefer one that forgives errors", &game::Settings::forgives);
    if (context.lab.advisor.finding()) {
        if (wide_button("Stop the search")) context.send(lab::StopSearch());
    } else if (wide_button("Farthest throw")) {
        context.send(lab::FindThrow{{}, context.settings.skill, context.settings.forgives});
    }
}

void axis_row(const char* label, const Body& body, const Parameter*& axis, const Parameter*& other) {
    std::vector<const Parameter*> entries;
    std::vector<std::string> names;
    for (const Parameter& entry : parameters()) {
        if (entry.group == Parameter::Group::Clock || !entry.applies_to(body)) continue;
        entries.push_back(&entry);
        names.emplace_back(entry.label);
    }
    if (!axis->applies_to(body)) axis = &parameter(other->name == "speed" ? "launch" : "speed");
    const auto index = choice_row(label, std::string(axis->label), names);
    if (!index) return;
    if (entries[*index] == other) other = axis;
    axis = entries[*index];
}

} // namespace

void WhatIfTab::draw(const Context& context) {
    const Body& body = *context.game.in_hand().body;
    skill_row(context);
    readout("Top speed", context.speed(top_speed_mps(context.settings.skill, body)));
    cloud_rows(context);
    solver_rows(context);

    heading("Carry in the mean wind");
    axis_row("Across", body, axes_.across, axes_.upward);
    axis_row("Upward", body, axes_.upward, axes_.across);
    heat_map_view(context);
}

} // namespace updraft::ui
