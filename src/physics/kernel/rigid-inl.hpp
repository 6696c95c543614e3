// The semi-implicit Euler step of every body: `kick` changes the momenta, and `drift` moves the body.
#if defined(UPDRAFT_KERNEL_RIGID_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_RIGID_INL
#undef UPDRAFT_KERNEL_RIGID_INL
#else
#define UPDRAFT_KERNEL_RIGID_INL
#endif

#include "physics/kernel/vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class F>
struct Coefficients {
    F lift, drag, pitch_moment;
};

template <class F>
HWY_INLINE Coefficients<F> look_up(const EvenTable& table, F alpha_rad) {
    const F place =
        clamp((alpha_rad - table.first_alpha_rad) * EvenTable::rows_per_rad, 0, EvenTable::rows - 2);
    const F row = nearest_whole(place - 0.5F);
    const F index = row * static_cast<float>(EvenTable::columns);
    const F share = place - row;
    const Triple<F> below = gather_triple(table.values.data(), index);
    const Triple<F> above = gather_triple(table.values.data() + EvenTable::columns, index);
    return {below.first + (above.first - below.first) * share,
            below.second + (above.second - below.second) * share,
            below.third + (above.third - below.third) * share};
}

// The change of the velocity through the air in one step, as a share of its size.
//
// Let u be the velocity's direction and n the lift's. A coefficient of 1 would take the share
// k = density * area * speed * dt / (2 * mass) of the velocity in this step; that is `rate_dt`.
//
// Lift does no work, so it must turn u and keep its length. The implicit midpoint rule does that: with
// t = k * CL / 2 as the tangent of half the turn,
//     u' - u = (n - t * u) * 2t / (1 + t^2).
// Gravity adds the share `fall` straight down, which tilts the step's mean velocity by fall / 2. Lift is
// square to that mean, so n gains u * n.z * fall / 2; otherwise level flight would bleed speed.
//
// Drag is taken implicitly: it divides the turned velocity by 1 + k * CD, which is exact for a drag that
// grows with the square of the speed, and can never reverse it. So the whole change is
//     (turn - u * k * CD) / (1 + k * CD).
template <class F>
HWY_INLINE Vec3<F> velocity_change(const Vec3<F>& along, const Vec3<F>& lift_direction,
                                   const Coefficients<F>& coefficients, F rate_dt, F fall) {
    // The square root stops a feather-light body's turn from overshooting the zero-lift angle.
    constexpr float lift_slope = 3;
    const F stiffness = rate_dt * lift_slope;
    const F half_turn = 0.5F * rate_dt * coefficients.lift / sqrt(1.0F + stiffness * stiffness);
    const Vec3<F> turn = (lift_direction - along * (half_turn - 0.5F * fall * lift_direction.z)) *
                         (2.0F * half_turn / (1.0F + half_turn * half_turn));
    const F drag = rate_dt * coefficients.drag;
    return (turn - along * drag) * (1.0F / (1.0F + drag));
}

// Returns the share of an explicit step to take, where decay = damping rate * dt. It follows the exact
// exponential to second order, and however strong the damping, never reverses what it damps.
template <class F>
HWY_INLINE F damped_share(F decay) {
    const F half = 1.0F + 0.5F * decay;
    return half / (1.0F + decay * half);
}

template <class F>
HWY_INLINE F damped_change(F momentum, F impulse, F decay) {
    return (impulse - decay * momentum) * damped_share(decay);
}

// `Forces::apply_air` is the force model of one kind of body, and `Aero` its data.
template <class Forces, class Aero, class F, std::size_t N>
HWY_INLINE Each<AirLoads<F>, N> kick(const Aero& aero, const InverseMass& inverse,
                                     Each<RigidState<F>, N>& states, const Each<Conditions<F>, N>& conditions,
                                     float dt_s) {
    const Each<AirLoads<F>, N> loads = Forces::apply_air(aero, inverse, states, conditions, dt_s);
    for (std::size_t i = 0; i < N; ++i)
        states[i].velocity_mps.z = states[i].velocity_mps.z - conditions[i].gravity_mps2 * dt_s;
    return loads;
}

template <class Forces, class Aero>
HWY_INLINE AirLoads<float> kick_one(const Aero& aero, const InverseMass& inverse, RigidState<float>& state,
                                    const Conditions<float>& conditions, float dt_s) {
    std::array states{state};
    const AirLoads<float> loads = kick<Forces>(aero, inverse, states, std::array{conditions}, dt_s)[0];
    state = states[0];
    return loads;
}

// Moves the body by its momenta. The two turns are a symmetric top's exact torque-free motion; adding
// omega x axis * dt instead would pump up the wobble until the disc fell.
template <class F, std::size_t N>
HWY_INLINE void drift(Each<RigidState<F>, N>& states, const InverseMass& inverse, float dt_s) {
    Each<F, N> momentum;
    Each<F, N> spin_rad;
    Each<Quat<F>, N> about_momentum;
    for (std::size_t i = 0; i < N; ++i) {
        RigidState<F>& state = states[i];
        state.position_m = state.position_m + state.velocity_mps * dt_s;
        momentum[i] = length(state.momentum_kgm2ps);
        spin_rad[i] = dot(state.momentum_kgm2ps, axis_of(state.attitude)) *
                      ((inverse.axial - inverse.transverse) * dt_s);
    }
    for (std::size_t i = 0; i < N; ++i)
        about_momentum[i] = rotation(states[i].momentum_kgm2ps * (1.0F / momentum[i]),
                                     momentum[i] * (inverse.transverse * dt_s));
    for (std::size_t i = 0; i < N; ++i)
        states[i].attitude = turned_about_own_z(renormalised(states[i].attitude), spin_rad[i]);
    for (std::size_t i = 0; i < N; ++i) states[i].attitude = about_momentum[i] * states[i].attitude;
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
