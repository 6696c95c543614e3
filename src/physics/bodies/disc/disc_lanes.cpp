// The air's force and torque on a disc, after Hubbard and Hummel (2000).
#include "physics/bodies/disc/disc_aero.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/bodies/disc/disc_lanes.cpp"
#include <hwy/foreach_target.h>

#include "physics/batch/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

// How the air meets a disc.
template <class F>
struct Airflow {
    Vec3<F> along, axis, pitch_axis;
    F speed_mps, per_speed, flow_kgps;
    F face_on_mps, edge_on_mps;
};

template <class F>
HWY_INLINE Airflow<F> airflow_over(const DiscAero& disc, const RigidState<F>& state,
                                   const Conditions<F>& air) {
    const Vec3<F> through_air = state.velocity_mps - air.wind_mps;
    const F speed_mps = length(through_air);
    const F per_speed = 1.0F / speed_mps;
    const Vec3<F> axis = axis_of(state.attitude);
    const Vec3<F> side = cross(through_air, axis);
    const F edge_on_mps = length(side);
    // Face on to the air there is no pitch axis. The vector shrinks to nothing, and roll damping takes over.
    return {through_air * per_speed,
            axis,
            side * (1.0F / max(edge_on_mps, 1e-4F * speed_mps)),
            speed_mps,
            per_speed,
            air.density_kgm3 * speed_mps * (0.5F * disc.area_m2),
            -dot(through_air, axis),
            edge_on_mps};
}

template <class F>
HWY_INLINE Vec3<F> disc_momentum_change(const DiscAero& disc, const InverseMass& inverse,
                                        const Vec3<F>& momentum, const Airflow<F>& flow,
                                        const Coefficients<F>& coefficients, float dt_s) {
    const Vec3<F>& axis = flow.axis;
    const Vec3<F>& pitch_axis = flow.pitch_axis;
    const F moment_dt = flow.flow_kgps * flow.speed_mps * (disc.diameter_m * dt_s);
    const F axial = dot(momentum, axis);
    const F pitching = dot(momentum, pitch_axis);
    const Vec3<F> rolling = momentum - axis * axial - pitch_axis * pitching;
    const F spin_radps = axial * inverse.axial;
    constexpr float full_spin_radps = 20;
    // A tumble counts as no spin.
    const F spun = clamp((abs(axial) - 12.0F * abs(pitching)) * (inverse.axial / full_spin_radps), 0, 1);
    const F pitch_damping =
        disc.unspun_pitch_damping + spun * (disc.pitch_damping - disc.unspun_pitch_damping);

    // Steady coefficients do not hold in a fast tumble, where the moment could give more than the drag takes.
    const F given = coefficients.pitch_moment * pitching * (inverse.transverse * disc.diameter_m);
    const F taken = max(coefficients.drag, F(0.01F)) * flow.speed_mps;
    const F pitch_moment = coefficients.pitch_moment * (taken / max(given, taken));
    const F pitch_change =
        damped_change(pitching, moment_dt * pitch_moment, moment_dt * pitch_damping * -inverse.transverse);
    const F roll_decay = moment_dt * (-disc.roll_damping * inverse.transverse);
    const Vec3<F> roll_impulse = cross(axis, pitch_axis) * (moment_dt * spin_radps * -disc.spin_roll);
    const Vec3<F> roll_change = (roll_impulse - rolling * roll_decay) * damped_share(roll_decay);
    const F spin_change = damped_change(axial, F(0.0F), moment_dt * (-disc.spin_damping * inverse.axial));
    return pitch_axis * pitch_change + roll_change + axis * spin_change;
}

struct DiscForces {
    template <class F, std::size_t N>
    static HWY_INLINE Each<AirLoads<F>, N> apply_air(const DiscAero& disc, const InverseMass& inverse,
                                                     Each<RigidState<F>, N>& states,
                                                     const Each<Conditions<F>, N>& air, float dt_s) {
        Each<Airflow<F>, N> flows;
        Each<F, N> alpha_rad;
        Each<Coefficients<F>, N> coefficients;
        Each<AirLoads<F>, N> loads;
        for (std::size_t i = 0; i < N; ++i) flows[i] = airflow_over(disc, states[i], air[i]);
        for (std::size_t i = 0; i < N; ++i)
            alpha_rad[i] = angle_above(flows[i].face_on_mps, flows[i].edge_on_mps);
        for (std::size_t i = 0; i < N; ++i) coefficients[i] = look_up(disc.table, alpha_rad[i]);
        for (std::size_t i = 0; i < N; ++i) {
            const Airflow<F>& flow = flows[i];
            const Vec3<F> change = velocity_change(flow.along, cross(flow.pitch_axis, flow.along),
                                                   coefficients[i], flow.flow_kgps * (inverse.linear * dt_s),
                                                   air[i].gravity_mps2 * dt_s * flow.per_speed) *
                                   flow.speed_mps;
            states[i].velocity_mps = states[i].velocity_mps + change;
            loads[i].force_n = change * (1 / (inverse.linear * dt_s));
        }
        for (std::size_t i = 0; i < N; ++i) {
            const Vec3<F> change = disc_momentum_change(disc, inverse, states[i].momentum_kgm2ps, flows[i],
                                                        coefficients[i], dt_s);
            states[i].momentum_kgm2ps = states[i].momentum_kgm2ps + change;
            loads[i].torque_nm = change * (1 / dt_s);
        }
        return loads;
    }
};

void step_discs(const DiscAero& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack) {
    step_pack<DiscForces>(aero, inverse, most_steps, pack);
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace updraft::kernel {

HWY_EXPORT(step_discs);

AirLoads<float> kick_body(const DiscAero& aero, const InverseMass& inverse, RigidState<float>& state,
                          const Conditions<float>& conditions, float dt_s) {
    return HWY_NAMESPACE::kick_one<HWY_NAMESPACE::DiscForces>(aero, inverse, state, conditions, dt_s);
}

void advance_pack(const DiscAero& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack) {
    HWY_DYNAMIC_DISPATCH(step_discs)(aero, inverse, most_steps, pack);
}

} // namespace updraft::kernel
#endif
