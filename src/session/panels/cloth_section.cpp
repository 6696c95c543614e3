// Plants cloth, and changes the nearest cloth and the model of the wind on it.
#include "core/geometry.hpp"
#include "session/panels/tabs.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <algorithm>

namespace updraft::session {
namespace {

void plant(const Form& form, const game::Planting& planting) {
    constexpr double ahead_m = 7;
    const game::Player& player = form.game().player();
    if (form.game().sandbox().cloth_system().cloths().size() == game::ClothSystem::most_cloths)
        throw InputError("There is no room for more cloths; remove one first");
    const glm::dvec2 middle_m = player.place_m + glm::dvec2(direction_of(player.heading_deg)) * ahead_m;
    ClothDef def = planting.place(middle_m, form.game().world().height_m(middle_m), player.heading_deg);
    def.fabric = load_fabric(planting.fabric);
    form.send(game::PlantCloth{{def, asset_folder() / "textures" / planting.picture}});
}

void nearest_cloth_rows(Form& form, std::size_t index) {
    static const std::vector<std::string> fabrics = fabric_names();
    const game::HungCloth& hung = form.game().sandbox().cloth_system().cloths()[index];
    const Draft<Fabric> fabric(hung.cloth.def().fabric,
                               [&form](const Fabric& tuned) { form.send(game::TuneFabric{tuned}); });
    screens::Buttons title{
        {form.button("Remove", game::RemoveCloth{index})}, "The nearest cloth", "", 150, true};
    if (hung.cloth.is_torn()) title.buttons.push_back(form.button("Mend", game::MendCloth{index}));
    form.separator();
    form.add(title);
    form.choice("Fabric", fabric->name, fabrics, [&form, &hung, index](std::size_t choice) {
        form.attempt([&] { form.send(game::DressCloth{index, load_fabric(fabrics[choice]), hung.picture}); });
    });
    form.file("Picture", screens::FileUse::ClothPicture,
              [&form](const std::string& file) { form.send(OpenPicture{file}); });
    spring_rows(form, fabric);
    form.number({"Strength", Fabric::strength_range, 5, 2000,
                 "The force that drives a spear's point through it (N)", true},
                fabric->strength_n, fabric.setter(&Fabric::strength_n));
    form.check("Tethers", fabric->tethers, fabric.setter(&Fabric::tethers),
               "Keeps every point within reach of the pins, which hides k");
}

void wind_model_rows(Form& form) {
    const Draft<game::WindModel> model(form.game().sandbox().cloth_system().wind_model(),
                                       [&form](const game::WindModel& changed) { form.send(changed); });
    form.separator();
    form.named_choice("Wind as", {"Pressure", "Particles"}, model->uses_particles,
                      model.setter(&game::WindModel::uses_particles));
    if (!model->uses_particles) return;
    const Draft<ParticleWind> particles(model->particles, model.setter(&game::WindModel::particles));
    form.number({"Particles", ParticleWind::count_range, 50, 10000,
                 "Fewer particles are heavier, and dent more", true},
                particles->count, particles.setter(&ParticleWind::count));
    form.number({"Fading", ParticleWind::fade_range, 0, 1,
                 "The share of a push that each ring of neighbours passes on"},
                particles->fade, particles.setter(&ParticleWind::fade));
    form.number({"Spread limit", ParticleWind::limit_range, 0.01, 1, "The share at which the spread stops"},
                particles->limit, particles.setter(&ParticleWind::limit));
    form.check("Show streaks", model->shows_streaks, model.setter(&game::WindModel::shows_streaks));
}

} // namespace

void spring_rows(Form& form, const Draft<Fabric>& fabric, const Range& stiffness, const Range& damping) {
    form.number({"Stiffness k", stiffness, std::max(stiffness.min, 5.0), std::min(stiffness.max, 1e4),
                 "Stiffness of this fabric's springs (N/m)", true},
                fabric->stiffness_npm, fabric.setter(&Fabric::stiffness_npm));
    form.number({"Damping c", damping, std::max(damping.min, 0.002), std::min(damping.max, 20.0),
                 "Damping of this fabric's springs (N s/m)", true},
                fabric->damping_nspm, fabric.setter(&Fabric::damping_nspm));
}

void cloth_section(Form& form) {
    form.section("Cloth", false, [&] {
        screens::Buttons row{.label = "Plant", .label_width = 54};
        for (const game::Planting& planting : game::plantings)
            row.buttons.push_back(
                {planting.label, [&form, &planting] { form.attempt([&] { plant(form, planting); }); }});
        form.add(row);
        if (const auto index = form.game().sandbox().cloth_system().nearest(form.game().player().place_m))
            nearest_cloth_rows(form, *index);
        wind_model_rows(form);
    });
}

} // namespace updraft::session
