#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace updraft::ui {
namespace {

void mass_row(const Context& context, const game::BagEntry& held) {
    constexpr Range grams{disc_mass_range.min * 1000, disc_mass_range.max * 1000, "g"};
    const auto mass_g = number_row(context, {"Mass", grams, 100, 200, "The same shape, lighter or heavier"},
                                   held.body->mass().mass_kg * 1000);
    if (!mass_g) return;
    BodyDef def = held.body->def();
    def.shape =
        with_mass(*held.body->disc(), glm::clamp(*mass_g / 1000, disc_mass_range.min, disc_mass_range.max));
    context.send(game::PutBody{held.id, std::make_shared<const Body>(std::move(def))});
}

} // namespace

void body_section(const Context& context) {
    if (!section("Body", true)) return;
    const game::BagEntry& held = context.game.in_hand();
    std::vector<std::string> names;
    for (const game::BagEntry& entry : context.game.bag()) names.push_back(entry.body->def().name);
    if (const auto index = choice_row("Throw", held.body->def().name, names))
        context.send(game::SelectBody{context.game.bag()[*index].id});
    if (held.body->disc()) mass_row(context, held);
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
    if (held.body->disc())
        if (const auto index =
                choice_row("Style", styles.at(static_cast<std::size_t>(held.release.style)), styles))
            context.send(game::SetStyle{static_cast<Style>(*index)});
    parameter_rows(context, Parameter::Group::Hand);
}

} // namespace updraft::ui
