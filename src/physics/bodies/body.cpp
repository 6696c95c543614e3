#include "core/geometry.hpp"
#include "physics/bodies/body_model.hpp"

#include <updraft/body.hpp>
#include <updraft/parameters.hpp>

#include <fmt/core.h>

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

SpearDef with_mass(SpearDef spear, double mass_kg) {
    double own_kg = 0;
    for (const SpearPart& part : spear.parts) own_kg += part.mass_kg;
    for (SpearPart& part : spear.parts) {
        part.mass_kg *= mass_kg / own_kg;
        body_mass_range.check(part.mass_kg,
                              fmt::format("the mass that this leaves to the part '{}'", part.name));
    }
    return spear;
}

std::shared_ptr<const Body> with_mass(const Body& body, double mass_kg) {
    BodyDef def = body.def();
    std::visit([&](auto& shape) { shape = with_mass(shape, mass_kg); }, def.shape);
    return std::make_shared<const Body>(std::move(def));
}

Range mass_range_of(const Body& body) {
    Range range = body_mass_range;
    if (const SpearDef* spear = body.spear()) {
        constexpr double rounding_margin = 1 + 1e-9;
        const double lightest_kg = std::ranges::min_element(spear->parts, {}, &SpearPart::mass_kg)->mass_kg;
        range.min = std::min(range.min * rounding_margin * body.mass().mass_kg / lightest_kg, range.max);
    }
    return range;
}

} // namespace updraft
