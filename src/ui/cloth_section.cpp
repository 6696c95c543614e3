#include "core/geometry.hpp"
#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <algorithm>

namespace updraft::ui {
namespace {

void planting_buttons(const Context& context) {
    constexpr double ahead_m = 7;
    const game::Player& player = context.game.player();
    text("Plant", muted_colour);
    for (const game::Planting& planting : game::plantings) {
        ImGui::SameLine();
        if (!ImGui::SmallButton(planting.label)) continue;
        if (context.game.sandbox().cloth_system().cloths().size() == game::ClothSystem::most_cloths)
            throw InputError("There is no room for more cloths; remove one first");
        const glm::dvec2 middle_m = player.place_m + glm::dvec2(direction_of(player.heading_deg)) * ahead_m;
        ClothDef def = planting.place(middle_m, context.game.world().height_m(middle_m), player.heading_deg);
        def.fabric = load_fabric(planting.fabric);
        context.send(game::PlantCloth{{def, asset_folder() / "textures" / planting.picture}});
    }
}

void nearest_cloth_rows(const Context& context, std::size_t index) {
    static const std::vector<std::string> fabrics = fabric_names();
    const game::HungCloth& hung = context.game.sandbox().cloth_system().cloths()[index];
    Fabric fabric = hung.cloth.def().fabric;
    ImGui::Separator();
    text("The nearest cloth", text_colour);
    ImGui::SameLine();
    if (ImGui::SmallButton("Remove")) context.send(game::RemoveCloth{index});
    if (hung.cloth.is_torn()) {
        ImGui::SameLine();
        if (ImGui::SmallButton("Mend")) context.send(game::MendCloth{index});
    }
    if (const auto choice = choice_row("Fabric", fabric.name, fabrics))
        context.send(game::DressCloth{index, load_fabric(fabrics[*choice]), hung.picture});
    context.status.takes_pictures = true;
    if (const auto file = file_row(context, "Picture", FileUse::ClothPicture))
        context.send(session::OpenPicture{*file});

    const Fabric before = fabric;
    fabric = spring_rows(context, fabric);
    fabric.strength_n = number_row(context,
                                   {"Strength", Fabric::strength_range, 5, 2000,
                                    "The force that drives a spear's point through it (N)", true},
                                   fabric.strength_n)
                            .value_or(fabric.strength_n);
    ImGui::Checkbox("Tethers", &fabric.tethers);
    help_on_hover("Keeps every point within reach of the pins, which hides k");
    if (fabric != before) context.send(game::TuneFabric{fabric});
}

void wind_model_rows(const Context& context) {
    static const std::vector<std::string> models{"Pressure", "Particles"};
    const game::WindModel before = context.game.sandbox().cloth_system().wind_model();
    game::WindModel model = before;
    ImGui::Separator();
    if (const auto choice = choice_row("Wind as", models[model.uses_particles ? 1 : 0], models))
        model.uses_particles = choice == 1;
    if (model.uses_particles) {
        ParticleWind& particles = model.particles;
        particles.count = static_cast<int>(number_row(context,
                                                      {"Particles", ParticleWind::count_range, 50, 10000,
                                                       "Fewer particles are heavier, and dent more", true},
                                                      particles.count)
                                               .value_or(particles.count));
        particles.fade = number_row(context,
                                    {"Fading", ParticleWind::fade_range, 0, 1,
                                     "The share of a push that each ring of neighbours passes on"},
                                    particles.fade)
                             .value_or(particles.fade);
        particles.limit = number_row(context,
                                     {"Spread limit", ParticleWind::limit_range, 0.01, 1,
                                      "The share at which the spread stops"},
                                     particles.limit)
                              .value_or(particles.limit);
        ImGui::Checkbox("Show streaks", &model.shows_streaks);
    }
    if (model != before) context.send(model);
}

} // namespace

Fabric spring_rows(const Context& context, Fabric fabric, const Range& stiffness, const Range& damping) {
    fabric.stiffness_npm =
        number_row(context,
                   {"Stiffness k", stiffness, std::max(stiffness.min, 5.0), std::min(stiffness.max, 1e4),
                    "Stiffness of this fabric's springs (N/m)", true},
                   fabric.stiffness_npm)
            .value_or(fabric.stiffness_npm);
    fabric.damping_nspm =
        number_row(context,
                   {"Damping c", damping, std::max(damping.min, 0.002), std::min(damping.max, 20.0),
                    "Damping of this fabric's springs (N s/m)", true},
                   fabric.damping_nspm)
            .value_or(fabric.damping_nspm);
    return fabric;
}

void cloth_section(const Context& context) {
    if (!section("Cloth", false)) return;
    try {
        planting_buttons(context);
        if (const auto index = context.game.sandbox().cloth_system().nearest(context.game.player().place_m))
            nearest_cloth_rows(context, *index);
    } catch (const InputError& fault) {
        context.show_error(fault.what());
    }
    wind_model_rows(context);
}

} // namespace updraft::ui
