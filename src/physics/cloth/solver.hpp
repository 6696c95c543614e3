// One step of one cloth, on the best instruction set that the machine has.
#pragma once

#include "physics/cloth/packs.hpp"
#include "physics/kernel/types.hpp"

#include <array>

namespace updraft::cloth {

struct State {
    explicit State(int blocks)
        : position_m(blocks), earlier_m(blocks), velocity_mps(blocks), tether_m(blocks), wind_mps(blocks),
          wake_mps(blocks), normal(blocks), air_impulse_ns(1) {}

    Field position_m;     // The scalar is 1 if the vertex is free to move, and otherwise 0.
    Field earlier_m;      // The position one air step ago.
    Field velocity_mps;   // The scalar is the vertex's share of the area.
    Field tether_m;       // The place of the nearest pin. The scalar is how far from it the vertex may go.
    Field wind_mps;       // The wind as it would be without the cloth.
    Field wake_mps;       // How the layer of air that clings to the cloth differs from the wind.
    Field normal;         // The normals are working space, which each air step fills and clears.
    Field air_impulse_ns; // The air's impulse in the last step, summed lane by lane.
};

// A cloth keeps this distance from whatever it lies on.
constexpr float clearance_m = 0.01F;

// The work that does not suit SIMD, which changes the velocities of a few vertices.
class StepHooks {
public:
    virtual void after_forces(float air_dt_s) = 0;
    // This is called before the vertices move.
    virtual void after_springs(float substep_s) = 0;

protected:
    ~StepHooks() = default;
};

struct StepSettings {
    kernel::LocalWind wind;
    std::array<kernel::LocalWind::Wave, 4> eddies;
    kernel::Vec3<float> ground_normal;
    float ground_offset_m;
    bool meets_ground; // If this is false, the ground's plane serves only for the wind's profile.
    struct Post {
        float x_m, y_m, top_m, radius_m;
    };
    std::array<Post, 2> poles;
    int pole_count;

    int air_steps;        // The air, gravity, shear and bending act this many times in a step.
    int stretch_substeps; // The stiff threads act this many times in each air step.
    float air_dt_s;
    float damping_time_s; // This is c / k.
    float gravity_mps2;
    float fabric_kgm2;
    float air_kgm3;
    float layer_depth_m;
    float ripple_m2ps;  // The viscosity that damps ripples.
    float inflation_pa; // The pressure inside a tube.
    bool mixes;         // This is false when particles stand in for the pressure from the layer's mixing.
    bool tethers;
};

void solve(const Packs& packs, const StepSettings& settings, State& state, StepHooks& hooks);

} // namespace updraft::cloth
