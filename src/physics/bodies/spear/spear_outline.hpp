// Works out a spear's mass, probes and aerodynamics from its parts, slice by slice.
#pragma once

#include "physics/bodies/body_model.hpp"
#include "physics/bodies/spear/spear_aero.hpp"

namespace updraft {

struct MeasuredSpear {
    BodyMeasures measures;
    kernel::SpearAero aero;
};

// Throws InputError if the definition is not physical.
MeasuredSpear measure(const SpearDef& spear);

} // namespace updraft
