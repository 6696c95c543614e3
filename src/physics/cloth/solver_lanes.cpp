#include "physics/cloth/solver.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/cloth/solver_lanes.cpp"
#include <hwy/foreach_target.h>

#include "physics/kernel/cloth_air-inl.hpp"
#include "physics/kernel/cloth_springs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class Ends>
HWY_NOINLINE void solve_packs(Ends ends, const cloth::Packs& packs,
                              const cloth::StepSettings& shared_settings, cloth::State& state,
                              cloth::StepHooks& hooks) {
    // The compiler can see that no store changes a local copy.
    const cloth::StepSettings settings = shared_settings;
    const int end = packs.blocks * block_size;
    const float substep_s = settings.air_dt_s / static_cast<float>(settings.stretch_substeps);
    for (int lane = 0; lane < pack_width; ++lane) state.air_impulse_ns.set_vector(lane, glm::vec3(0));
    sample_wind(end, settings, state);
    for (int air_step = 0; air_step < settings.air_steps; ++air_step) {
        sum_normals(ends, packs.cells, state);
        carry_wake(ends, packs.threads, settings, state);
        apply_air_and_gravity(end, settings, state);
        solve_springs(ends, packs.soft, settings.air_dt_s, settings.damping_time_s, state);
        if (settings.tethers) pull_tethers(end, settings.air_dt_s, state);
        hooks.after_forces(settings.air_dt_s);
        meet_poles_and_ground(end, settings, state);
        for (int substep = 0; substep < settings.stretch_substeps; ++substep) {
            solve_springs(ends, packs.stretch, substep_s, settings.damping_time_s, state);
            hooks.after_springs(substep_s);
            move_vertices(end, substep_s, state);
        }
    }
}

void solve_cloth(const cloth::Packs& packs, const cloth::StepSettings& settings, cloth::State& state,
                 cloth::StepHooks& hooks) {
    if (packs.scattered.empty())
        solve_packs(AdjacentEnds(), packs, settings, state, hooks);
    else
        solve_packs(ScatteredEnds{packs.scattered.data()}, packs, settings, state, hooks);
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace updraft::kernel {
HWY_EXPORT(solve_cloth);
} // namespace updraft::kernel

void updraft::cloth::solve(const Packs& packs, const StepSettings& settings, State& state, StepHooks& hooks) {
    using namespace kernel;
    HWY_DYNAMIC_DISPATCH(solve_cloth)(packs, settings, state, hooks);
}
#endif
