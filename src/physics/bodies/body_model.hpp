// A body as the solver reads it, worked out once from its definition.
#pragma once

#include "physics/kernel/types.hpp"

#include <updraft/body.hpp>

#include <array>

namespace updraft {

// A sphere that stands for part of a body in contacts.
struct Probe {
    glm::dvec3 offset_m; // From the centre of mass.
    double radius_m;
};

constexpr int probe_count = 12;
using Probes = std::array<Probe, probe_count>;

struct BodyModel {
    MassProperties mass;
    kernel::InverseMass inverse{};
    std::variant<kernel::DiscModel, kernel::SpearModel> aero;
    Probes probes{}; // In the body's frame. A spear's first is its tip.
    double size_m = 0;
    double balance_point_m = 0;
    double reach_m = 0;       // The bounding sphere about the centre of mass.
    double brush_area_m2 = 0; // What it shows to leaves and twigs.

    bool is_disc() const { return aero.index() == 0; }
    bool is_tip(int probe) const { return !is_disc() && probe == 0; }
};

// Each throws InputError if the definition is not physical.
BodyModel make_model(const DiscDef& disc);
BodyModel make_model(const SpearDef& spear);

} // namespace updraft
