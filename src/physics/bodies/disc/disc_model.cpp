#include "core/geometry.hpp"
#include "physics/bodies/aero_table.hpp"
#include "physics/bodies/body_model.hpp"

#include <updraft/error.hpp>
#include <updraft/parameters.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

namespace updraft {
namespace {

void check(const DiscDef& disc) {
    body_mass_range.check(disc.mass_kg, "mass_kg");
    Range{0.01, 5, "m"}.check(disc.diameter_m, "diameter_m");
    Range{1e-4, disc.diameter_m, "m"}.check(disc.height_m, "height_m (at most diameter_m)");
    Range{1e-10, 1000, "kg m2"}.check(disc.axial_inertia_kgm2, "axial_inertia_kgm2");
    // No body has less than half; the margin is for rounded measurements.
    Range{0.45 * disc.axial_inertia_kgm2, 1000, "kg m2"}.check(
        disc.transverse_inertia_kgm2, "transverse_inertia_kgm2 (at least about half of axial_inertia_kgm2)");
    Range{-1, 0.01, ""}.check(disc.pitch_damping, "pitch_damping");
    Range{-1, 0, ""}.check(disc.roll_damping, "roll_damping");
    Range{-1, 0, ""}.check(disc.spin_damping, "spin_damping");
    Range{-0.01, 0.01, ""}.check(disc.spin_roll, "spin_roll");
}

} // namespace

BodyModel make_model(const DiscDef& disc) {
    check(disc);
    const double radius_m = disc.diameter_m / 2;
    // A positive term would feed a tumble without end, so it gives way to damping as the spin stops.
    const double unspun_pitch_damping = disc.pitch_damping > 0 ? disc.roll_damping : disc.pitch_damping;
    BodyModel model;
    model.mass = {disc.mass_kg, disc.axial_inertia_kgm2, disc.transverse_inertia_kgm2};
    model.aero = kernel::DiscModel{.table = resample(disc.aero, -90),
                                   .area_m2 = static_cast<float>(std::numbers::pi * radius_m * radius_m),
                                   .diameter_m = static_cast<float>(disc.diameter_m),
                                   .pitch_damping = static_cast<float>(disc.pitch_damping),
                                   .unspun_pitch_damping = static_cast<float>(unspun_pitch_damping),
                                   .roll_damping = static_cast<float>(disc.roll_damping),
                                   .spin_damping = static_cast<float>(disc.spin_damping),
                                   .spin_roll = static_cast<float>(disc.spin_roll)};
    if (disc.aero.alpha_deg.front() > -90 || disc.aero.alpha_deg.back() < 90)
        throw InputError(fmt::format("alpha_deg must cover -90 to 90, since a disc can meet the air at any "
                                     "angle; it runs from {} to {}",
                                     disc.aero.alpha_deg.front(), disc.aero.alpha_deg.back()));

    model.size_m = disc.diameter_m;
    model.reach_m = radius_m;
    model.brush_area_m2 = radius_m * radius_m;
    // The rim is a ring with a round section.
    const double rim_m = std::min(disc.height_m, radius_m) / 2;
    for (int i = 0; i < probe_count; ++i) {
        const double angle_deg = 360.0 * i / probe_count;
        model.probes[i] = {glm::dvec3(cos_deg(angle_deg), sin_deg(angle_deg), 0) * (radius_m - rim_m), rim_m};
    }
    return model;
}

} // namespace updraft
