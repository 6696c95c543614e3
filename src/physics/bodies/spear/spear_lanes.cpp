// The air's force and torque on a spear, by slender-body theory. All vectors here are in its own frame.
#include "physics/bodies/spear/spear_aero.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/bodies/spear/spear_lanes.cpp"
#include <hwy/foreach_target.h>

#include "physics/batch/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

// Loads per unit of air density, and the fastest rate at which they could damp any motion.
template <class F>
struct SpearLoads {
    Vec3<F> force, torque;
    F rate;
};

// Adds a sideways force at `z_m` that opposes the flow there, with different strengths along x and y.
template <class F>
HWY_INLINE void add_side_force(SpearLoads<F>& loads, const InverseMass& inverse, float z_m, F flow_x,
                               F flow_y, F strength_x, F strength_y) {
    const F force_x = -strength_x * flow_x;
    const F force_y = -strength_y * flow_y;
    loads.force = {loads.force.x + force_x, loads.force.y + force_y, loads.force.z};
    loads.torque = {loads.torque.x - z_m * force_y, loads.torque.y + z_m * force_x, loads.torque.z};
    loads.rate = loads.rate + max(strength_x, strength_y) * (inverse.linear + z_m * z_m * inverse.transverse);
}

template <class F>
HWY_INLINE SpearLoads<F> outline_loads(const SpearAero& spear, const InverseMass& inverse,
                                       const Vec3<F>& velocity, const Vec3<F>& turning) {
    // A crossflow sweeps the boundary layer off the shaft, and the thinner layer rubs harder. Adding that to
    // the drag of aligned flow in quadrature leaves each as it is where the other is small.
    const F aligned = velocity.z * spear.axial_drag_m2;
    const F crossflow = sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    const F friction = 0.5F * sqrt(aligned * aligned + crossflow * spear.swept_friction_m5ps);
    // Potential flow gives the Munk moment, which tries to turn the spear broadside.
    const F munk = velocity.z * spear.volume_m3;
    SpearLoads<F> loads{{F(0.0F), F(0.0F), -friction * velocity.z},
                        {munk * velocity.y, -munk * velocity.x, F(0.0F)},
                        friction * inverse.linear};

    for (const SpearAero::Station& station : spear.stations) {
        const F flow_x = velocity.x + turning.y * station.z_m;
        const F flow_y = velocity.y - turning.x * station.z_m;
        const F half_flow = 0.5F * sqrt(flow_x * flow_x + flow_y * flow_y);
        add_side_force(loads, inverse, station.z_m, flow_x, flow_y, half_flow * station.edge_area_m2,
                       half_flow * station.face_area_m2);
    }
    add_side_force(loads, inverse, spear.blade_z_m, F(0.0F), velocity.y - turning.x * spear.blade_z_m,
                   F(0.0F), abs(velocity.z) * spear.blade_area_m2);
    return loads;
}

// Swaps the outline's steady loads for the table's, and keeps the outline's damping. The table fades out
// over the 10 degrees after its last row.
template <class F>
HWY_INLINE void apply_table(SpearLoads<F>& loads, const SpearAero& spear, const InverseMass& inverse,
                            const Vec3<F>& velocity) {
    const F speed = length(velocity);
    const Vec3<F> along = velocity * (1.0F / speed);
    const Vec3<F> side = cross(along, broadcast<F>({0, 0, 1}));
    const F sin_alpha = length(side);
    const Vec3<F> pitch_axis = side * (1.0F / max(sin_alpha, F(1e-4F)));
    const F alpha_rad = pi / 2 - angle_above(along.z, sin_alpha);
    const Coefficients<F> coefficients = look_up(spear.table, alpha_rad);

    const F flow = speed * (0.5F * spear.table_area_m2);
    const Vec3<F> force =
        (cross(pitch_axis, along) * coefficients.lift - along * coefficients.drag) * (flow * speed);
    const Vec3<F> torque = pitch_axis * (flow * speed * coefficients.pitch_moment * spear.length_m);
    const SpearLoads<F> steady = outline_loads(spear, inverse, velocity, broadcast<F>({0, 0, 0}));
    const F weight = clamp(1.0F - (alpha_rad - spear.table_end_rad) * (18 / pi), 0, 1);
    loads.force = loads.force + (force - steady.force) * weight;
    loads.torque = loads.torque + (torque - steady.torque) * weight;
    loads.rate = loads.rate + flow * (abs(coefficients.lift) + coefficients.drag) * inverse.linear;
}

template <class F>
HWY_INLINE AirLoads<F> apply_air_to_one(const SpearAero& spear, const InverseMass& inverse,
                                        RigidState<F>& state, const Conditions<F>& air, float dt_s) {
    const Vec3<F> velocity = to_local(state.attitude, state.velocity_mps - air.wind_mps);
    const Vec3<F> momentum = to_local(state.attitude, state.momentum_kgm2ps);
    SpearLoads<F> loads = outline_loads(spear, inverse, velocity, momentum * inverse.transverse);
    if (!spear.table.values.empty()) apply_table(loads, spear, inverse, velocity);

    const F scale = air.density_kgm3 / (1.0F + loads.rate * air.density_kgm3 * dt_s);
    const F spin_decay =
        air.density_kgm3 * length(velocity) * (0.5F * spear.spin_friction_m4 * inverse.axial * dt_s);
    Vec3<F> torque = loads.torque * scale;
    torque.z = damped_change(momentum.z, F(0.0F), spin_decay) * (1 / dt_s);

    const AirLoads<F> applied{to_world(state.attitude, loads.force * scale),
                              to_world(state.attitude, torque)};
    state.velocity_mps = state.velocity_mps + applied.force_n * (inverse.linear * dt_s);
    state.momentum_kgm2ps = state.momentum_kgm2ps + applied.torque_nm * dt_s;
    return applied;
}

struct SpearForces {
    template <class F, std::size_t N>
    static HWY_INLINE Each<AirLoads<F>, N> apply_air(const SpearAero& spear, const InverseMass& inverse,
                                                     Each<RigidState<F>, N>& states,
                                                     const Each<Conditions<F>, N>& air, float dt_s) {
        Each<AirLoads<F>, N> loads;
        for (std::size_t i = 0; i < N; ++i)
            loads[i] = apply_air_to_one(spear, inverse, states[i], air[i], dt_s);
        return loads;
    }
};

void step_spears(const SpearAero& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack) {
    step_pack<SpearForces>(aero, inverse, most_steps, pack);
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace updraft::kernel {

HWY_EXPORT(step_spears);

AirLoads<float> kick_body(const SpearAero& aero, const InverseMass& inverse, RigidState<float>& state,
                          const Conditions<float>& conditions, float dt_s) {
    return HWY_NAMESPACE::kick_one<HWY_NAMESPACE::SpearForces>(aero, inverse, state, conditions, dt_s);
}

void advance_pack(const SpearAero& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack) {
    HWY_DYNAMIC_DISPATCH(step_spears)(aero, inverse, most_steps, pack);
}

} // namespace updraft::kernel
#endif
