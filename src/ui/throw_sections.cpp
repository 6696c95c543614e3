#include "game/aiming.hpp"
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
void custom_disc_rows(const Context& context, const game::BagEntry& held, const FlightNumbers& rated) {
    const FlightNumbers numbers = flight_number_rows(context, rated);
    if (numbers == rated) return;

    const std::string id = "custom disc";
    context.send(game::PutBody{id, with_mass(Body(golf_disc_from(numbers)), held.body->mass().mass_kg)});
    context.send(game::SelectBody{id});
    context.send(game::UseRelease{held.release});
}

void preset_row(const Context& context) {
    const BodyDef& def = context.game.in_hand().body->def();
    std::vector<std::string> presets{"default"};
    for (const Preset& preset : def.presets) presets.push_back(preset.name);
    if (const auto index = choice_row("Preset", "Choose a throw", presets))
        context.send(game::UseRelease{*index == 0 ? def.release : def.presets[*index - 1].release});
}

} // namespace

void turn_sections(const Context& context) {
    const game::Game& game = context.game;
    const std::vector<game::BagEntry>& bag = game.bag().entries();
    ImGui::BeginDisabled(!game.limits()->may_throw);
    if (traits_of(*game.in_hand().body).has_style) {
        for (std::size_t index = 0; index < bag.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (disc_item(*bag[index].body, &bag[index] == &game.in_hand(),
                          index < 9 && !is_touched() ? index + 1 : 0))
                context.send(game::SelectBody{bag[index].id});
            ImGui::PopID();
        }
        const Style style = game.in_hand().release.style;
        const bool is_forehand = in_that_hand(style, false) == Style::RightForehand;
        if (const auto index = button_row({"Backhand", "Forehand"}, is_forehand ? 1 : 0))
            context.send(
                game::SetStyle{in_that_hand(static_cast<Style>(*index), game::is_left_handed(style))});
        preset_row(context);
    }
    if (section("Sliders", false)) parameter_rows(context, Parameter::Group::Hand);
    ImGui::EndDisabled();
}

void body_section(const Context& context) {
    if (!section("Body", true)) return;
    const game::BagEntry& held = context.game.in_hand();
    std::vector<std::string> names;
    std::vector<std::string> ids;
    for (const game::BagEntry& entry : context.game.bag().entries()) {
        names.push_back(entry.body->def().name);
        ids.push_back(entry.id);
    }
    if (const auto index = choice_row("In hand", held.body->def().name, names))
        context.send(game::SelectBody{ids[*index]});
    if (const auto& rated = traits_of(*held.body).flight_numbers.value)
        custom_disc_rows(context, held, *rated);
    mass_row(context, held);
}

void release_section(const Context& context) {
    if (!section("Release", true)) return;
    const game::BagEntry& held = context.game.in_hand();
    preset_row(context);

    static const std::vector<std::string> styles{"Right backhand", "Right forehand", "Left backhand",
                                                 "Left forehand"};
    if (traits_of(*held.body).has_style)
        if (const auto index =
                choice_row("Style", styles.at(static_cast<std::size_t>(held.release.style)), styles))
            context.send(game::SetStyle{static_cast<Style>(*index)});
    parameter_rows(context, Parameter::Group::Hand);
    copy_buttons(context, shared_throw(context, context.game.next_throw()));
}

} // namespace updraft::ui
