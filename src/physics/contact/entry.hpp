// Bodies that go into a surface: a spear's point into soft ground, and anything into water.
#pragma once

#include "physics/archive.hpp"
#include "physics/contact/collider.hpp"

namespace updraft {

// A spear sliding along its own axis, against a force that grows with the square of the depth.
class Piercing {
public:
    // Returns nothing if the point would glance off or not go deep enough to hold, or if the surface moves.
    static std::optional<Piercing> begin(const BodyModel& model, const RigidState& state, const Touch& touch);

    // Returns true once the spear has stopped.
    bool advance(double dt_s, RigidState& state);

    void archive(Archive& archive) { archive(depth_m_, final_depth_m_, entry_speed_mps_); }

private:
    double depth_m_ = 0;
    double final_depth_m_ = 0;
    double entry_speed_mps_ = 0;
};

// Water bears only a fast, flat disc that meets it leading edge up, as it does a skimming stone.
bool skims(const BodyModel& model, const RigidState& state, const Touch& touch);

} // namespace updraft
