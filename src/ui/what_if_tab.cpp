// The landing cloud's scatter, the solver and the heat map.
#include "physics/bodies/body_traits.hpp"
#include "ui/heat_map_view.hpp"
#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "ui/widget_names.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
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
        context.lab.has_imported_profile() && ImGui::Checkbox("With the imported throws' scatter", &uses))
        context.send(lab::UseImportedSpread{uses});
    if (context.lab.uses_imported_spread && !context.lab.profile_in_use(context.game.in_hand().release.style))
        paragraph("Too few of those are in this style, so the scatter is the skill's.");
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

bool rule_box(const char* label, bool is_on) {
    ImGui::Checkbox(label, &is_on);
    name_widget(label);
    return is_on;
}

// The gate stands in the world, and its sliders are measured from the player.
void gate_rows(const Context& context, lab::SearchRules& rules) {
    const ThrowingLine here{context.game.player().place_m, context.game.player().heading_deg};
    const glm::dvec2 gate_m = rules.gate_m.value_or(here.at_m(20));
    rules.gate_m = gate_m;
    const glm::dvec2 offset_m = glm::round(here.ahead_and_right_m(gate_m) * 100.0) / 100.0;
    if (const auto ahead_m = number_row(context, {"Ahead", {1, 500, "m"}, 5, 80, ""}, offset_m.x))
        rules.gate_m = here.at_m(*ahead_m, offset_m.y);
    if (const auto right_m = number_row(context, {"To the right", {-500, 500, "m"}, -25, 25, ""}, offset_m.y))
        rules.gate_m = here.at_m(offset_m.x, *right_m);
    rules.gate_width_m = number_row(context, {"Width", {0.1, 100, "m"}, 0.5, 10, ""}, rules.gate_width_m)
                             .value_or(rules.gate_width_m);
}

void rule_rows(const Context& context) {
    lab::SearchRules rules = context.lab.search_rules;
    if (const auto index = button_row({"Lands there", "Ends there"}, static_cast<std::size_t>(rules.until)))
        rules.until = static_cast<Until>(*index);
    const bool has_ceiling = rule_box("Under a ceiling", rules.ceiling_m.has_value());
    ImGui::SameLine();
    const bool has_gate = rule_box("Through a gate", rules.gate_m.has_value());
    if (has_ceiling) {
        const double ceiling_m = rules.ceiling_m.value_or(4);
        rules.ceiling_m =
            number_row(context, {"Ceiling", {0, 1000, "m"}, 2, 15, "Above the ground where you stand"},
                       ceiling_m)
                .value_or(ceiling_m);
    } else {
        rules.ceiling_m.reset();
    }
    if (has_gate)
        gate_rows(context, rules);
    else
        rules.gate_m.reset();
    if (rules != context.lab.search_rules) context.send(rules);
}

void solver_rows(const Context& context) {
    heading("Find a throw");
    paragraph(fmt::format("While you walk or aim, {} the ground to load the throw that gets there.",
                          is_touched() ? "tap" : "click"));
    rule_rows(context);
    setting_box(context, "Prefer one that forgives errors", &game::Settings::forgives);
    if (context.lab.advisor.finding()) {
        if (wide_button("Stop the search")) context.send(lab::StopSearch());
        return;
    }
    std::vector<std::string> labels{"Farthest throw"};
    const std::vector<Hole>& holes = context.game.world().def().course.holes;
    const auto hole = std::ranges::min_element(holes, {}, [&](const Hole& each) {
        return each.distance_from_line_m(context.game.player().place_m);
    });
    if (hole != holes.end() && traits_of(*context.game.in_hand().body).can_be_holed)
        labels.push_back(fmt::format("Into basket {}", hole - holes.begin() + 1));
    const std::optional<std::size_t> index = button_row(labels);
    lab::FindThrow question{{}, context.settings.skill, context.settings.forgives};
    if (index == 1U) question.target_m = hole->basket_m();
    if (index) context.send(question);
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
