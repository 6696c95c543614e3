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
    std::array<F, EvenTable::columns> found;
    for (int column = 0; column < EvenTable::columns; ++column) {
        const float* values = table.values.data() + column;
        const F below = gather(values, index);
        found[column] = below + (gather(values + EvenTable::columns, index) - below) * share;
    }
    return {found[0], found[1], found[2]};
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
template <class F>
HWY_INLINE void drift(RigidState<F>& state, const InverseMass& inverse, float dt_s) {
    state.position_m = state.position_m + state.velocity_mps * dt_s;

    const F momentum = length(state.momentum_kgm2ps);
    const F axial_momentum = dot(state.momentum_kgm2ps, axis_of(state.attitude));
    const Quat<F> about_momentum =
        rotation(state.momentum_kgm2ps * (1.0F / momentum), momentum * (inverse.transverse * dt_s));
    const Quat<F> about_axis =
        rotation(broadcast<F>({0, 0, 1}), axial_momentum * ((inverse.axial - inverse.transverse) * dt_s));
    state.attitude = renormalised(about_momentum * state.attitude * about_axis);
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
