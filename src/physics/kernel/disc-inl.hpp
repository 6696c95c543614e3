// The air's force and torque on a disc, after Hubbard and Hummel (2000).
#if defined(UPDRAFT_KERNEL_DISC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_DISC_INL
#undef UPDRAFT_KERNEL_DISC_INL
#else
#define UPDRAFT_KERNEL_DISC_INL
#endif

#include "physics/kernel/rigid-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

// Lift turns the velocity without changing its size, so it can do no work. Drag then shortens it.
// `rate_dt` is the share of the velocity that a coefficient of 1 would take in this step,
// and `fall` is the share that gravity will add to it.
template <class F>
HWY_INLINE Vec3<F> disc_velocity_change(const Vec3<F>& along, const Vec3<F>& lift_direction,
                                        const Coefficients<F>& coefficients, F rate_dt, F fall) {
    // Only for a feather-light disc does this matter: it stops the turn overshooting the zero-lift angle.
    constexpr float lift_slope = 3;
    const F stiffness = rate_dt * lift_slope;
    const F half_turn = 0.5F * rate_dt * coefficients.lift / sqrt(1.0F + stiffness * stiffness);
    // Square to the step's mean velocity, gravity included; otherwise level flight would bleed speed.
    const Vec3<F> turn = (lift_direction - along * (half_turn - 0.5F * fall * lift_direction.z)) *
                         (2.0F * half_turn / (1.0F + half_turn * half_turn));
    const F drag = rate_dt * coefficients.drag;
    return (turn - along * drag) * (1.0F / (1.0F + drag));
}

template <class F>
HWY_INLINE AirLoads<F> apply_air(const DiscModel& disc, const InverseMass& inverse, RigidState<F>& state,
                                 const Conditions<F>& air, float dt_s) {
    const Vec3<F> through_air = state.velocity_mps - air.wind_mps;
    const F speed_mps = length(through_air);
    const F per_speed = 1.0F / speed_mps;
    const Vec3<F> along = through_air * per_speed;
    const Vec3<F> axis = axis_of(state.attitude);
    const Vec3<F> side = cross(along, axis);
    const F cos_alpha = length(side);
    // Face on to the air there is no pitch axis; it shrinks to nothing, and roll damping takes all.
    const Vec3<F> pitch_axis = side * (1.0F / max(cos_alpha, F(1e-4F)));
    const Coefficients<F> coefficients = look_up(disc.table, angle_above(-dot(along, axis), cos_alpha));

    const F flow_kgps = air.density_kgm3 * speed_mps * (0.5F * disc.area_m2);
    const Vec3<F> velocity_change =
        disc_velocity_change(along, cross(pitch_axis, along), coefficients,
                             flow_kgps * (inverse.linear * dt_s), air.gravity_mps2 * dt_s * per_speed) *
        speed_mps;

    const F moment_dt = flow_kgps * speed_mps * (disc.diameter_m * dt_s);
    const F axial = dot(state.momentum_kgm2ps, axis);
    const F pitching = dot(state.momentum_kgm2ps, pitch_axis);
    const Vec3<F> rolling = state.momentum_kgm2ps - axis * axial - pitch_axis * pitching;
    const F spin_radps = axial * inverse.axial;
    constexpr float full_spin_radps = 20;
    // A tumble counts as no spin.
    const F spun = clamp((abs(axial) - 12.0F * abs(pitching)) * (inverse.axial / full_spin_radps), 0, 1);
    const F pitch_damping =
        disc.unspun_pitch_damping + spun * (disc.pitch_damping - disc.unspun_pitch_damping);

    // Steady coefficients do not hold in a fast tumble, where the moment could give more than the drag takes.
    const F given = coefficients.pitch_moment * pitching * (inverse.transverse * disc.diameter_m);
    const F taken = max(coefficients.drag, F(0.01F)) * speed_mps;
    const F pitch_moment = coefficients.pitch_moment * (taken / max(given, taken));
    const F pitch_change =
        damped_change(pitching, moment_dt * pitch_moment, moment_dt * pitch_damping * -inverse.transverse);
    const F roll_decay = moment_dt * (-disc.roll_damping * inverse.transverse);
    const Vec3<F> roll_impulse = cross(axis, pitch_axis) * (moment_dt * spin_radps * -disc.spin_roll);
    const Vec3<F> roll_change = (roll_impulse - rolling * roll_decay) * damped_share(roll_decay);
    const F spin_change = damped_change(axial, F(0.0F), moment_dt * (-disc.spin_damping * inverse.axial));
    const Vec3<F> momentum_change = pitch_axis * pitch_change + roll_change + axis * spin_change;

    state.velocity_mps = state.velocity_mps + velocity_change;
    state.momentum_kgm2ps = state.momentum_kgm2ps + momentum_change;
    return {velocity_change * (1 / (inverse.linear * dt_s)), momentum_change * (1 / dt_s)};
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
