// The air's force and torque on a ball: drag, Magnus lift along spin x velocity, and the spin's decay.
#include "physics/bodies/ball/ball_aero.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/bodies/ball/ball_lanes.cpp"
#include <hwy/foreach_target.h>

#include "physics/batch/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class F>
HWY_INLINE Coefficients<F> look_up(const BallAirTable& ball, F spin_angle_rad, F flux_kgpm2s) {
    const auto columns = static_cast<float>(ball.columns);
    const F down = clamp(spin_angle_rad * EvenTable::rows_per_rad, 0, BallAirTable::rows - 2);
    const F along = clamp((flux_kgpm2s - ball.first_flux_kgpm2s) * ball.columns_per_flux, 0, columns - 2);
    const F row = nearest_whole(down - 0.5F);
    const F column = nearest_whole(along - 0.5F);
    const F index = (row * columns + column) * 2.0F;
    const auto mix = [](F from, F to, F share) HWY_ATTR { return from + (to - from) * share; };
    const auto in_row = [&](const float* values) HWY_ATTR {
        const Triple<F> left = gather_triple(values, index);
        const Triple<F> right = gather_triple(values + 2, index);
        return Coefficients<F>{mix(left.first, right.first, along - column),
                               mix(left.second, right.second, along - column), 0.0F};
    };
    const Coefficients<F> below = in_row(ball.values.data());
    const Coefficients<F> above = in_row(ball.values.data() + std::ptrdiff_t{2} * ball.columns);
    return {mix(below.lift, above.lift, down - row), mix(below.drag, above.drag, down - row), 0.0F};
}

struct BallForces {
    template <class F, std::size_t N>
    static HWY_INLINE Each<AirLoads<F>, N> apply_air(const BallAirTable& ball, const InverseMass& inverse,
                                                     Each<RigidState<F>, N>& states,
                                                     const Each<Conditions<F>, N>& air, float dt_s) {
        Each<AirLoads<F>, N> loads;
        for (std::size_t i = 0; i < N; ++i) {
            RigidState<F>& state = states[i];
            const Vec3<F> through_air = state.velocity_mps - air[i].wind_mps;
            const F speed_mps = length(through_air);
            const F per_speed = 1.0F / speed_mps;
            const Vec3<F> along = through_air * per_speed;
            // Only the spin across the flight counts: a rifle spin gives no lift.
            const Vec3<F> surface_mps = cross(state.momentum_kgm2ps, along) * (inverse.axial * ball.radius_m);
            const F surface_speed_mps = length(surface_mps);
            const F flux_kgpm2s = air[i].density_kgm3 * speed_mps;
            const F flow_dt = flux_kgpm2s * (0.5F * ball.area_m2 * dt_s);

            const Vec3<F> change =
                velocity_change(along, surface_mps * (1.0F / surface_speed_mps),
                                look_up(ball, angle_above(surface_speed_mps, speed_mps), flux_kgpm2s),
                                flow_dt * inverse.linear, air[i].gravity_mps2 * dt_s * per_speed) *
                speed_mps;
            const F decay = flow_dt * (ball.spin_drag * ball.radius_m * ball.radius_m * inverse.axial);
            const Vec3<F> spin_change = state.momentum_kgm2ps * -(decay * damped_share(decay));
            state.velocity_mps = state.velocity_mps + change;
            state.momentum_kgm2ps = state.momentum_kgm2ps + spin_change;
            loads[i] = {change * (1 / (inverse.linear * dt_s)), spin_change * (1 / dt_s)};
        }
        return loads;
    }
};

void step_balls(const BallAirTable& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack) {
    step_pack<BallForces>(aero, inverse, most_steps, pack);
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace updraft::kernel {

HWY_EXPORT(step_balls);

AirLoads<float> kick_body(const BallAirTable& aero, const InverseMass& inverse, RigidState<float>& state,
                          const Conditions<float>& conditions, float dt_s) {
    return HWY_NAMESPACE::kick_one<HWY_NAMESPACE::BallForces>(aero, inverse, state, conditions, dt_s);
}

void advance_pack(const BallAirTable& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack) {
    HWY_DYNAMIC_DISPATCH(step_balls)(aero, inverse, most_steps, pack);
}

} // namespace updraft::kernel
#endif
