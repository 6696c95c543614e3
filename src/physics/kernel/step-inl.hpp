// The first half of a semi-implicit Euler step: forces change the momenta. `drift` is the second.
#if defined(UPDRAFT_KERNEL_STEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_STEP_INL
#undef UPDRAFT_KERNEL_STEP_INL
#else
#define UPDRAFT_KERNEL_STEP_INL
#endif

#include "physics/kernel/disc-inl.hpp"
#include "physics/kernel/spear-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class F, class Model>
HWY_INLINE AirLoads<F> kick(const Model& model, const InverseMass& inverse, RigidState<F>& state,
                            const Conditions<F>& conditions, float dt_s) {
    const AirLoads<F> loads = apply_air(model, inverse, state, conditions, dt_s);
    state.velocity_mps.z = state.velocity_mps.z - conditions.gravity_mps2 * dt_s;
    return loads;
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
