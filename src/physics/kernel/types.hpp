// The kernel's plain data, shared by every instruction set. `F` is float for one body, or Lanes for many.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace updraft::kernel {

// A row holds one number for each body, up to the most bodies that are stepped together.
using Row = std::array<float, 64>;

// A step is one long chain of dependent operations. So it takes several bodies, or vectors of bodies,
// through each short stage in turn, and the processor overlaps them.
template <class T, std::size_t N>
using Each = std::array<T, N>;

template <class F>
struct Vec3 {
    F x, y, z;
};

template <class F>
struct Quat {
    F w, x, y, z;
};

template <class F>
struct RigidState {
    // It is relative to the flight's origin, so floats stay precise anywhere in the world.
    Vec3<F> position_m;
    Vec3<F> velocity_mps;
    Quat<F> attitude;
    Vec3<F> momentum_kgm2ps; // The angular momentum, in the world's frame.
};

template <class F>
struct Conditions {
    Vec3<F> wind_mps;
    F density_kgm3;
    F gravity_mps2;
};

// What the air did during one step, as mean forces.
template <class F>
struct AirLoads {
    Vec3<F> force_n;
    Vec3<F> torque_nm;
};

struct InverseMass {
    float linear;
    float axial;
    float transverse;
};

// Coefficients at every half degree, so that a look-up needs no search.
struct EvenTable {
    static constexpr int rows = 362;  // The rows cover 180 degrees, with a spare one to interpolate toward.
    static constexpr int columns = 3; // The columns are lift, drag and pitching moment.
    static constexpr float rows_per_rad = 114.591559F;
    float first_alpha_rad = 0;
    std::vector<float> values; // One spare value ends the list, since rows are read in fours.
};

// The wind as the land leaves it at one place, before the profile with height.
template <class F>
struct MeanFlow {
    Vec3<F> velocity_mps;
    F gust_share;
};

// The wind around one place and moment, in local coordinates.
template <class F>
struct WindField {
    struct Wave {
        Vec3<F> turns_per_m;
        F turns_per_s;
        F phase_turns;
        Vec3<F> amplitude_mps;
    };
    MeanFlow<F> mean;
    std::array<Wave, 12> waves;
    bool blows;
    bool gusty;
};
using LocalWind = WindField<float>;

// The wind that a body meets from one sample of the field to the next.
template <class F>
struct WindRamp {
    Vec3<F> start_mps;
    Vec3<F> change_mps; // The change in each step.
};

// The field changes little in a step, and costs more than all the rest of one. So it is sampled every so many
// steps, at the place that the body is heading for.
constexpr int steps_per_wind_sample(double rate_hz) {
    return static_cast<int>(std::clamp(rate_hz / 15, 1.0, 8.0));
}

} // namespace updraft::kernel
