// Bodies of one kind that take their steps together, one to a lane.
#pragma once

#include "physics/kernel/types.hpp"

namespace updraft::batch {

using kernel::Row;

// A box, open at the top, in which nothing can touch or brush a body. From the ground at its release.
template <class F>
struct OpenAir {
    F east_m, north_m, half_width_m, floor_m;
};

struct alignas(64) Pack {
    kernel::RigidState<Row> now{};
    kernel::RigidState<Row> before{}; // One step earlier.
    OpenAir<Row> open_air{};
    Row density_kgm3{};
    Row gravity_mps2{};
    Row height_m{}; // Above the ground. Read only over uneven ground.
    Row steps{};
    Row slack{}; // Negative where a body has left its open air, or is out of time.
    kernel::WindField<Row> wind{};
    float rate_hz = 0;
    float dt_s = 0;
    float last_step = 0;
    bool is_level = false;
};

// How many of a pack's lanes this processor uses.
int pack_width();

} // namespace updraft::batch
