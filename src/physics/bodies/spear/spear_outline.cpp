#include "physics/bodies/spear/spear_outline.hpp"

#include "physics/bodies/aero_table.hpp"

#include <updraft/error.hpp>
#include <updraft/parameters.hpp>

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace updraft {
namespace {

using std::numbers::pi;

constexpr double skin_friction = 0.004;
constexpr double crossflow_drag = 0.88 * 1.2; // A long cylinder has 1.2, and 0.88 allows for the ends.
// This coefficient is on the area of a step in the outline, such as a cord grip's edge or a blunt tail.
// Hoerner gives about 0.4 for a step that faces the flow and 0.2 for one that does not, and a spear may fly
// either way.
constexpr double step_drag = 0.3;
// On a yawed cylinder, the axial force per length is density / 2 * 5.4 * u * sqrt(viscosity * diameter * c),
// where u is the flow along it and c across it (Taylor 1952).
constexpr double swept_friction = 5.4;
constexpr double air_viscosity_m2ps = 1.46e-5;

constexpr int slices_per_part = 400;

// A thin cut through the spear, with an elliptical section.
struct Slice {
    double from_tip_m;
    double length_m;
    double width_m;
    double thickness_m;
    double mass_kg;
    const SpearPart* part;
};

void add_slices(const SpearPart& part, double front_m, std::vector<Slice>& slices) {
    part.check();
    const std::size_t first = slices.size();
    double total_weight = 0;
    for (int i = 0; i < slices_per_part; ++i) {
        const double along = (i + 0.5) / slices_per_part;
        const glm::dvec2 section = part.section_m(along);
        const double weight = part.hollow ? section.x + section.y : section.x * section.y;
        slices.push_back({front_m + along * part.length_m, part.length_m / slices_per_part, section.x,
                          section.y, weight, &part});
        total_weight += weight;
    }
    if (total_weight < 1e-6)
        throw InputError(
            fmt::format("width_m and thickness_m of the part '{}' leave it no volume", part.name));
    for (std::size_t i = first; i < slices.size(); ++i) slices[i].mass_kg *= part.mass_kg / total_weight;
}

void weigh(const std::vector<Slice>& slices, BodyMeasures& measures) {
    for (const Slice& slice : slices) {
        measures.mass.mass_kg += slice.mass_kg;
        measures.balance_point_m += slice.mass_kg * slice.from_tip_m;
    }
    measures.balance_point_m /= measures.mass.mass_kg;
    for (const Slice& slice : slices) {
        const double spread_m2 = (slice.width_m * slice.width_m + slice.thickness_m * slice.thickness_m) /
                                 (slice.part->hollow ? 8 : 16);
        const double arm_m = slice.from_tip_m - measures.balance_point_m;
        measures.mass.axial_inertia_kgm2 += slice.mass_kg * spread_m2;
        measures.mass.transverse_inertia_kgm2 += slice.mass_kg * (arm_m * arm_m + spread_m2 / 2);
    }
}

// A slender wing turns the air in the circle of its span, and does so where the span grows. A round
// section's share of that is already in the Munk moment.
void add_blade(const std::vector<Slice>& slices, double balance_point_m, kernel::SpearAero& aero) {
    double widest_m2 = 0;
    double moment_m3 = 0;
    for (const Slice& slice : slices) {
        const double area_m2 =
            pi / 4 * (slice.width_m * slice.width_m - slice.thickness_m * slice.thickness_m);
        if (area_m2 <= widest_m2) continue;
        moment_m3 += (area_m2 - widest_m2) * (balance_point_m - slice.from_tip_m);
        widest_m2 = area_m2;
    }
    aero.blade_area_m2 = static_cast<float>(widest_m2);
    aero.blade_z_m = widest_m2 > 0 ? static_cast<float>(moment_m3 / widest_m2) : 0;
}

double step_area_m2(const SpearDef& spear) {
    double total_m2 = 0;
    double ahead_m2 = 0;
    for (const SpearPart& part : spear.parts) {
        const auto area_m2 = [&](double along) {
            const glm::dvec2 section_m = part.section_m(along);
            return pi / 4 * section_m.x * section_m.y;
        };
        total_m2 += std::abs(area_m2(0) - ahead_m2);
        ahead_m2 = area_m2(1);
    }
    return total_m2 + ahead_m2;
}

kernel::SpearAero outline_aero(const std::vector<Slice>& slices, const BodyMeasures& measures) {
    kernel::SpearAero aero{};
    double swept_sum = 0;
    for (const Slice& slice : slices) {
        const auto index =
            static_cast<std::size_t>(slice.from_tip_m / measures.size_m * aero.stations.size());
        kernel::SpearAero::Station& station = aero.stations[index];
        const double radius_m = (slice.width_m + slice.thickness_m) / 4;
        const double friction_m2 = skin_friction * 2 * pi * radius_m * slice.length_m;
        const double side_m = crossflow_drag * slice.length_m;
        station.edge_area_m2 += static_cast<float>(side_m * slice.thickness_m);
        station.face_area_m2 += static_cast<float>(side_m * slice.width_m);
        station.z_m +=
            static_cast<float>(side_m * 4 * radius_m * (measures.balance_point_m - slice.from_tip_m));
        aero.axial_drag_m2 += static_cast<float>(friction_m2);
        swept_sum += swept_friction * std::sqrt(air_viscosity_m2ps * 2 * radius_m) * slice.length_m;
        aero.spin_friction_m4 += static_cast<float>(friction_m2 * radius_m * radius_m);
        aero.volume_m3 += static_cast<float>(pi / 4 * slice.width_m * slice.thickness_m * slice.length_m);
    }
    for (kernel::SpearAero::Station& station : aero.stations)
        station.z_m /= std::max(station.edge_area_m2 + station.face_area_m2, 1e-12F);
    aero.swept_friction_m5ps = static_cast<float>(swept_sum * swept_sum);
    add_blade(slices, measures.balance_point_m, aero);
    aero.length_m = static_cast<float>(measures.size_m);
    return aero;
}

void place_probes(const std::vector<Slice>& slices, BodyMeasures& measures) {
    for (int i = 0; i < probe_count; ++i) {
        const double from_tip_m = measures.size_m * i / (probe_count - 1);
        const auto slice = std::partition_point(slices.begin(), slices.end() - 1,
                                                [&](const Slice& s) { return s.from_tip_m < from_tip_m; });
        const double radius_m = std::max(std::min(slice->width_m, slice->thickness_m) / 2, 0.002);
        measures.probes[i] = {{0, 0, measures.balance_point_m - from_tip_m}, radius_m};
        measures.reach_m = std::max(measures.reach_m, std::abs(measures.probes[i].offset_m.z) + radius_m);
    }
}

double outline_at(const std::vector<double>& outline_m, double along) {
    if (outline_m.empty()) throw InputError("width_m needs at least one value");
    const double place = (along > 0 ? std::min(along, 1.0) : 0) * static_cast<double>(outline_m.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return std::lerp(outline_m[before], outline_m[std::min(before + 1, outline_m.size() - 1)],
                     place - static_cast<double>(before));
}

} // namespace

void SpearPart::check() const {
    Range{1e-3, 20, "m"}.check(length_m, "length_m");
    body_mass_range.check(mass_kg, "mass_kg");
    if (width_m.empty()) throw InputError("width_m needs at least one value");
    if (std::max(width_m.size(), thickness_m.size()) > most_outline_values)
        throw InputError(
            fmt::format("width_m and thickness_m may each have at most {} values", most_outline_values));
    for (const double value_m : width_m) Range{0, 1, "m"}.check(value_m, "width_m");
    for (const double value_m : thickness_m) Range{0, 1, "m"}.check(value_m, "thickness_m");
    if (std::ranges::max(width_m) < 1e-4)
        throw InputError("width_m must reach at least 0.0001 m somewhere along the part");
}

glm::dvec2 SpearPart::section_m(double along) const {
    return {outline_at(width_m, along), outline_at(thickness_m.empty() ? width_m : thickness_m, along)};
}

MeasuredSpear measure(const SpearDef& spear) {
    if (spear.parts.empty() || spear.parts.size() > SpearDef::most_parts)
        throw InputError(fmt::format("a spear needs from 1 to {} parts, not {}", SpearDef::most_parts,
                                     spear.parts.size()));
    BodyMeasures measures;
    std::vector<Slice> slices;
    for (const SpearPart& part : spear.parts) {
        add_slices(part, measures.size_m, slices);
        measures.size_m += part.length_m;
    }
    weigh(slices, measures);
    place_probes(slices, measures);

    double diameter_m = 0;
    for (const Slice& slice : slices)
        diameter_m = std::max(diameter_m, std::min(slice.width_m, slice.thickness_m));
    measures.brush_area_m2 = 0.05 * measures.size_m * diameter_m;

    kernel::SpearAero aero = outline_aero(slices, measures);
    aero.axial_drag_m2 += static_cast<float>(step_drag * step_area_m2(spear));
    if (spear.aero) {
        aero.table = resample(*spear.aero, 0);
        if (spear.aero->alpha_deg.front() > 0) throw InputError("alpha_deg of a spear must start at 0");
        aero.table_end_rad = static_cast<float>(glm::radians(spear.aero->alpha_deg.back()));
        aero.table_area_m2 = static_cast<float>(measures.size_m * diameter_m);
    }
    return {measures, std::move(aero)};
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

} // namespace updraft
