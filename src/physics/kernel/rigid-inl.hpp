// The parts of a step that every body shares.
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

// The share of an explicit step to take, where decay = damping rate * dt. It follows the exact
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
