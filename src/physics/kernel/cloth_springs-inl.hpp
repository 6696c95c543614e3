// A cloth's springs, tethers and obstacles. All of them act on velocities.
#if defined(UPDRAFT_KERNEL_CLOTH_SPRINGS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_CLOTH_SPRINGS_INL
#undef UPDRAFT_KERNEL_CLOTH_SPRINGS_INL
#else
#define UPDRAFT_KERNEL_CLOTH_SPRINGS_INL
#endif

#include "physics/kernel/cloth_fields-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

HWY_INLINE void solve_springs(const std::vector<cloth::SpringPack>& packs, float dt_s, float damping_time_s,
                              cloth::State& state) {
    const float* positions = state.position_m.data();
    float* velocities = state.velocity_mps.data();
    const float per_time = 1 / (dt_s + damping_time_s);
    for (const cloth::SpringPack& pack : packs)
        for (int lane = 0; lane < pack_width; lane += lane_count) {
            const int a = pack.a + lane;
            const int b = pack.b + lane;
            const Vectors velocity_a = load_vectors(velocities, a);
            const Vectors velocity_b = load_vectors(velocities, b);
            const Vectors parting = velocity_b - velocity_a;
            // Along the spring as it is, not as it will be, so that the impulse has no torque.
            const Vectors span = load_vectors(positions, b) - load_vectors(positions, a);
            const Lanes span2 = dot(span, span) + 1e-12F;
            const Lanes pull =
                ((span2 - sqrt(span2) * load(pack.rest_m, lane)) * per_time + dot(parting, span)) / span2;
            store_vectors(velocity_a + span * (pull * load(pack.share_a, lane)), velocities, a);
            store_vectors(velocity_b - span * (pull * load(pack.share_b, lane)), velocities, b);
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

// Stops the motion into a surface that is `gap_m` away, with friction. An overlap closes slowly, so that
// it throws nothing.
HWY_INLINE Vectors meet_surface(const Vectors& velocity, const Vectors& normal, Lanes gap_m, Lanes active,
                                float dt_s) {
    constexpr float friction = 0.5F;
    constexpr float escape_mps = 0.5F;
    const Lanes leaving = dot(velocity, normal);
    const Lanes push = max(min(gap_m * (-1 / dt_s), escape_mps) - leaving, 0.0F) * active;
    const Vectors slip = velocity - normal * leaving;
    return velocity + normal * push - slip * min(push * friction / length(slip), 1.0F);
}

HWY_INLINE void meet_obstacles(int end, const cloth::StepSettings& settings, cloth::State& state) {
    constexpr float thickness_m = 0.01F;
    for (int at = 0; at < end; at = next_lanes(at)) {
        const Vectors position = load_vectors(state.position_m.data(), at);
        const Lanes free = load_scalars(state.position_m.data(), at);
        Vectors velocity = load_vectors(state.velocity_mps.data(), at);
        for (int i = 0; i < settings.pole_count; ++i) {
            const cloth::StepSettings::Post& pole = settings.poles[i];
            const Vectors away{position.x - pole.x_m, position.y - pole.y_m,
                               max(position.z - pole.top_m, 0.0F)};
            const Lanes distance_m = length(away);
            velocity = meet_surface(velocity, away * (1.0F / distance_m), distance_m - pole.radius_m, free,
                                    settings.air_dt_s);
        }
        velocity =
            meet_surface(velocity, broadcast<Lanes>(settings.ground_normal),
                         height_above_ground(settings, position) - thickness_m, free, settings.air_dt_s);
        store_vectors(velocity, state.velocity_mps.data(), at);
    }
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
