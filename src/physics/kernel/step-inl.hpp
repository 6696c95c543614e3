// The first half of a semi-implicit Euler step: forces change the momenta. `drift` is the second.
#if defined(UPDRAFT_KERNEL_STEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_STEP_INL
#undef UPDRAFT_KERNEL_STEP_INL
#else
#define UPDRAFT_KERNEL_STEP_INL
#endif

#include "physics/kernel/rigid-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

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

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
