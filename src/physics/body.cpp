#include "physics/body_model.hpp"
#include "physics/geometry.hpp"

#include <updraft/body.hpp>
#include <updraft/error.hpp>

#include <algorithm>

namespace updraft {

Body::Body(BodyDef def) : def_(std::move(def)) {
    BodyModel model = std::visit([](const auto& shape) { return make_model(shape); }, def_.shape);
    model.inverse = {static_cast<float>(1 / model.mass.mass_kg),
                     static_cast<float>(1 / model.mass.axial_inertia_kgm2),
                     static_cast<float>(1 / model.mass.transverse_inertia_kgm2)};
    model_ = std::make_shared<const BodyModel>(std::move(model));
}

const MassProperties& Body::mass() const { return model_->mass; }

double Body::size_m() const { return model_->size_m; }

double Body::balance_point_m() const { return model_->balance_point_m; }

double Body::usual_spin_rpm(double speed_mps) const {
    // Rim speed over flight speed: a driver gets 1,000 rpm at 55 mph.
    constexpr double advance_ratio = 0.45;
    constexpr double most_rpm = 3000;
    return disc() ? std::min(advance_ratio * speed_mps / (size_m() / 2) / radps_per_rpm, most_rpm) : 0;
}

DiscDef with_mass(DiscDef disc, double mass_kg) {
    disc.axial_inertia_kgm2 *= mass_kg / disc.mass_kg;
    disc.transverse_inertia_kgm2 *= mass_kg / disc.mass_kg;
    disc.mass_kg = mass_kg;
    return disc;
}

std::shared_ptr<const Body> with_mass(const Body& body, double mass_kg) {
    if (!body.disc())
        throw InputError("only a disc's mass can be set; a spear's comes from the parts in its file");
    BodyDef def = body.def();
    def.shape = with_mass(*body.disc(), mass_kg);
    return std::make_shared<const Body>(std::move(def));
}

} // namespace updraft
