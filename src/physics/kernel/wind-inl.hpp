// The wind at a place and time.
#if defined(UPDRAFT_KERNEL_WIND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_WIND_INL
#undef UPDRAFT_KERNEL_WIND_INL
#else
#define UPDRAFT_KERNEL_WIND_INL
#endif

#include "physics/kernel/vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

// The profile is 0 at the ground and 1 at 2 m, over grass with a roughness length of 3 cm.
template <class F>
HWY_INLINE F wind_profile(F height_m) {
    constexpr float log_at_two_metres = 4.2145937F;
    return natural_log(1.0F + max(height_m, F(0.0F)) * (1 / 0.03F)) * (1 / log_at_two_metres);
}

// Returns the wave's value, from -1 to 1.
template <class F, class Wave>
HWY_INLINE F swing_of(const Wave& wave, const Vec3<F>& position_m, F time_s) {
    return sin_of_turns(dot(broadcast<F>(wave.turns_per_m), position_m) + F(wave.turns_per_s) * time_s +
                        F(wave.phase_turns));
}

template <class F, class Stored>
HWY_INLINE Vec3<F> wind_velocity(const WindField<Stored>& wind, const Vec3<F>& position_m, F height_m,
                                 F time_s) {
    Vec3<F> velocity_mps = broadcast<F>(wind.mean.velocity_mps);
    if (!wind.blows) return velocity_mps;
    const F profile = wind_profile(height_m);
    velocity_mps = velocity_mps * profile;
    if (!wind.gusty) return velocity_mps;

    // Gusts die out at the ground, and are about equally strong at every height above 2 m.
    const F strength = min(profile, F(1.0F)) * F(wind.mean.gust_share);
    for (const auto& wave : wind.waves)
        velocity_mps =
            velocity_mps + broadcast<F>(wave.amplitude_mps) * (strength * swing_of(wave, position_m, time_s));
    return velocity_mps;
}

template <class F>
HWY_INLINE Vec3<F> wind_after(const WindRamp<F>& ramp, int steps) {
    return ramp.start_mps + ramp.change_mps * static_cast<float>(steps);
}

// Returns where a body will be at the next sample of the wind.
template <class F>
HWY_INLINE Vec3<F> place_ahead_m(const Vec3<F>& position_m, const Vec3<F>& velocity_mps, int steps,
                                 float dt_s) {
    return position_m + velocity_mps * (static_cast<float>(steps) * dt_s);
}

// Returns the ramp that starts where `last` ends, and reaches `wind_mps` after as many steps.
template <class F>
HWY_INLINE WindRamp<F> next_ramp(const WindRamp<F>& last, const Vec3<F>& wind_mps, int steps) {
    const Vec3<F> start_mps = wind_after(last, steps);
    return {start_mps, (wind_mps - start_mps) * (1 / static_cast<float>(steps))};
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
