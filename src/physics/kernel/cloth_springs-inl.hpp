// A cloth's springs, tethers, poles and level ground. All of them act on velocities.
#if defined(UPDRAFT_KERNEL_CLOTH_SPRINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_CLOTH_SPRINGS_INL
#undef UPDRAFT_KERNEL_CLOTH_SPRINGS_INL
#else
#define UPDRAFT_KERNEL_CLOTH_SPRINGS_INL
#endif

#include "physics/kernel/cloth_fields-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class Ends>
HWY_INLINE void solve_springs(Ends ends, const std::vector<cloth::SpringPack>& packs, float dt_s,
                              float damping_time_s, cloth::State& state) {
    const float* positions = state.position_m.data();
    float* velocities = state.velocity_mps.data();
    const float per_time = 1 / (dt_s + damping_time_s);
    for (const cloth::SpringPack& pack : packs)
        for (int lane = 0; lane < pack_width; lane += lane_count) {
            const int a = pack.a;
            const int b = pack.b;
            const Vectors velocity_a = ends.read(velocities, a, lane);
            const Vectors velocity_b = ends.read(velocities, b, lane);
            const Vectors parting = velocity_b - velocity_a;
            // The impulse acts along the spring as it is now, not as it will be, so that it has no torque.
            const Vectors span = ends.read(positions, b, lane) - ends.read(positions, a, lane);
            const Lanes span2 = dot(span, span) + 1e-12F;
            const Lanes pull =
                ((span2 - sqrt(span2) * load(pack.rest_m, lane)) * per_time + dot(parting, span)) / span2;
            ends.write(velocity_a + span * (pull * load(pack.share_a, lane)), velocities, a, lane);
            ends.write(velocity_b - span * (pull * load(pack.share_b, lane)), velocities, b, lane);
        }
}

HWY_INLINE void move_vertices(int end, float dt_s, cloth::State& state) {
    float* positions = state.position_m.data();
    const float* velocities = state.velocity_mps.data();
    for (int at = 0; at < end; at = next_lanes(at))
        add_vectors(load_vectors(velocities, at) * dt_s, positions, at);
}

HWY_INLINE void pull_tethers(int end, float dt_s, cloth::State& state) {
    float* velocities = state.velocity_mps.data();
    for (int at = 0; at < end; at = next_lanes(at)) {
        const Vectors velocity = load_vectors(velocities, at);
        const Vectors span = load_vectors(state.position_m.data(), at) + velocity * dt_s -
                             load_vectors(state.tether_m.data(), at);
        const Lanes excess = max(1.0F - load_scalars(state.tether_m.data(), at) / length(span), 0.0F);
        store_vectors(velocity - span * (excess * (1 / dt_s)), velocities, at);
    }
}

// Stops the motion into a surface that is `gap_m` away. An overlap closes slowly, so that it throws nothing.
//
// Friction opposes `sliding`. With the velocity there, it grips. But a taut cloth's velocities swing within
// each air step, and friction against one phase of that would drive a flag round its pole like a motor. So
// poles, and the cloth itself, go by the mean velocity of the last air step.
template <class F>
HWY_INLINE Vec3<F> meet_surface(const Vec3<F>& velocity, const Vec3<F>& sliding, const Vec3<F>& normal,
                                F gap_m, F active, float dt_s) {
    constexpr float friction = 0.5F;
    constexpr float escape_mps = 0.5F;
    const F leaving = dot(velocity, normal);
    const F push = max(min(gap_m * (-1 / dt_s), F(escape_mps)) - leaving, F(0.0F)) * active;
    const Vec3<F> slip = sliding - normal * dot(sliding, normal);
    return velocity + normal * push - slip * min(push * friction / length(slip), F(1.0F));
}

HWY_INLINE void meet_poles_and_ground(int end, const cloth::StepSettings& settings, cloth::State& state) {
    for (int at = 0; at < end; at = next_lanes(at)) {
        const Vectors position = load_vectors(state.position_m.data(), at);
        const Lanes free = load_scalars(state.position_m.data(), at);
        Vectors velocity = load_vectors(state.velocity_mps.data(), at);
        const Vectors mean_velocity = mean_velocity_at(at, settings.air_dt_s, state);
        store_vectors(position, state.earlier_m.data(), at);
        for (int i = 0; i < settings.pole_count; ++i) {
            const cloth::StepSettings::Post& pole = settings.poles[i];
            const Vectors away{position.x - pole.x_m, position.y - pole.y_m,
                               max(position.z - pole.top_m, 0.0F)};
            const Lanes distance_m = length(away);
            velocity = meet_surface(velocity, mean_velocity, away * (1.0F / distance_m),
                                    distance_m - pole.radius_m, free, settings.air_dt_s);
        }
        if (settings.meets_ground)
            velocity = meet_surface(velocity, velocity, broadcast<Lanes>(settings.ground_normal),
                                    height_above_ground(settings, position) - cloth::clearance_m, free,
                                    settings.air_dt_s);
        store_vectors(velocity, state.velocity_mps.data(), at);
    }
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
