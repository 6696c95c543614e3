// The first half of a semi-implicit Euler step: forces change the momenta. `drift` is the second.
#if defined(UPDRAFT_KERNEL_STEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_STEP_INL
#undef UPDRAFT_KERNEL_STEP_INL
#else
#define UPDRAFT_KERNEL_STEP_INL
#endif

#include "physics/bodies/disc/disc_forces-inl.hpp"
#include "physics/bodies/spear/spear_forces-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class F, std::size_t N, class Model>
HWY_INLINE Each<AirLoads<F>, N> kick(const Model& model, const InverseMass& inverse,
                                     Each<RigidState<F>, N>& states, const Each<Conditions<F>, N>& conditions,
                                     float dt_s) {
    const Each<AirLoads<F>, N> loads = apply_air(model, inverse, states, conditions, dt_s);
    for (std::size_t i = 0; i < N; ++i)
        states[i].velocity_mps.z = states[i].velocity_mps.z - conditions[i].gravity_mps2 * dt_s;
    return loads;
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
