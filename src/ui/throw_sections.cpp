#include "physics/bodies/body_traits.hpp"
#include "ui/panels.hpp"
#include "ui/sharing.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::ui {
namespace {

void mass_row(const Context& context, const game::BagEntry& held) {
    const Range kilograms = mass_range_of(*held.body);
    const Range grams{kilograms.min * 1000, kilograms.max * 1000, "g"};
    const Range& usual = traits_of(*held.body).usual_mass_g;
    const auto mass_g =
        number_row(context, {"Mass", grams, usual.min, usual.max, "The same shape, lighter or heavier"},
                   held.body->mass().mass_kg * 1000);
    if (!mass_g) return;
    context.send(game::PutBody{
        held.id, with_mass(*held.body, glm::clamp(*mass_g / 1000, kilograms.min, kilograms.max))});
}

// The shipped discs stay as they are: a change makes a copy, and takes that in hand.
void flight_number_rows(const Context& context, const game::BagEntry& held, const FlightNumbers& rated) {
    FlightNumbers numbers = rated;
    const auto row = [&](std::string_view label, const Range& range, std::string_view help, double& value) {
        value = number_row(context, {label, range, range.min, range.max, help}, value).value_or(value);
    };
    ImGui::PushID("numbers");
    row("Speed rating", FlightNumbers::speed_range,
        "Flight number: a faster disc has less drag, and needs a stronger arm", numbers.speed);
    row("Glide", FlightNumbers::glide_range, "Flight number: more glide gives more lift", numbers.glide);
    row("Turn", FlightNumbers::turn_range,
        "Flight number: below 0 it banks against the fade while it is fast", numbers.turn);
    row("Fade", FlightNumbers::fade_range, "Flight number: how hard it hooks as it slows", numbers.fade);
    ImGui::PopID();
    if (numbers == rated) return;

    const std::string id = "custom disc";
    context.send(game::PutBody{id, with_mass(Body(golf_disc_from(numbers)), held.body->mass().mass_kg)});
    context.send(game::SelectBody{id});
    context.send(game::UseRelease{held.release});
}

} // namespace

void body_section(const Context& context) {
    if (!section("Body", true)) return;
    const game::BagEntry& held = context.game.in_hand();
    std::vector<std::string> names;
    std::vector<std::string> ids;
    const std::optional<game::Limits>& limits = context.game.limits();
    for (const game::BagEntry& entry : context.game.bag().entries()) {
        names.push_back(entry.body->def().name);
        ids.push_back(entry.id);
    }
    if (const auto index = choice_row("In hand", held.body->def().name, names))
        context.send(game::SelectBody{ids[*index]});
    if (limits) return;
    if (const auto& rated = traits_of(*held.body).flight_numbers.value)
        flight_number_rows(context, held, *rated);
    mass_row(context, held);
}

void release_section(const Context& context) {
    if (!section("Release", true)) return;
    const game::BagEntry& held = context.game.in_hand();
    const BodyDef& def = held.body->def();
    std::vector<std::string> presets{"default"};
    for (const Preset& preset : def.presets) presets.push_back(preset.name);
    if (const auto index = choice_row("Preset", "Choose a throw", presets))
        context.send(game::UseRelease{*index == 0 ? def.release : def.presets[*index - 1].release});

    static const std::vector<std::string> styles{"Right backhand", "Right forehand", "Left backhand",
                                                 "Left forehand"};
    if (traits_of(*held.body).has_style)
        if (const auto index =
                choice_row("Style", styles.at(static_cast<std::size_t>(held.release.style)), styles))
            context.send(game::SetStyle{static_cast<Style>(*index)});
    parameter_rows(context, Parameter::Group::Hand);
    if (context.matches.turns()) return;
    copy_buttons(context, shared_throw(context, context.game.next_throw()));
}

} // namespace updraft::ui
