// Wind pressure on cloth, through a layer of air that clings to it and slides along it.
//
// Air cannot cross the cloth, so the two trade momentum along the normal. The layer is carried downwind
// and mixes back into the wind. Mixing gives a plate its drag. Carrying gives flutter: air that rounds a
// bulge pushes it further out (Lighthill's reactive force).
#if defined(UPDRAFT_KERNEL_CLOTH_AIR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UPDRAFT_KERNEL_CLOTH_AIR_INL
#undef UPDRAFT_KERNEL_CLOTH_AIR_INL
#else
#define UPDRAFT_KERNEL_CLOTH_AIR_INL
#endif

#include "physics/kernel/cloth_fields-inl.hpp"
#include "physics/kernel/wind-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

HWY_INLINE void sample_wind(int end, const cloth::StepSettings& settings, cloth::State& state) {
    for (int at = 0; at < end; at = next_lanes(at)) {
        const Vectors position = load_vectors(state.position_m.data(), at);
        Vectors wind =
            wind_velocity(settings.wind, position, height_above_ground(settings, position), Lanes(0.0F));
        for (const LocalWind::Wave& eddy : settings.eddies)
            wind = wind + broadcast<Lanes>(eddy.amplitude_mps) * swing_of(eddy, position, Lanes(0.0F));
        store_vectors(wind, state.wind_mps.data(), at);
    }
}

// Each corner gets the area vector of its cell's two triangles.
template <class Ends>
HWY_INLINE void sum_normals(Ends ends, const std::vector<cloth::CellPack>& cells, cloth::State& state) {
    const float* positions = state.position_m.data();
    float* normals = state.normal.data();
    for (const cloth::CellPack& cell : cells)
        for (int lane = 0; lane < pack_width; lane += lane_count) {
            const std::array<int, 4>& corners = cell.corners;
            const Vectors first =
                ends.read(positions, corners[2], lane) - ends.read(positions, corners[0], lane);
            const Vectors second =
                ends.read(positions, corners[3], lane) - ends.read(positions, corners[1], lane);
            const Vectors area = cross(first, second) * load(cell.present, lane);
            for (const int corner : corners)
                ends.write(ends.read(normals, corner, lane) + area, normals, corner, lane);
        }
}

// Carries the layer by upwind differences along each thread. Undisturbed air comes in over the upwind edge.
// Neighbours also even out their velocities. A short ripple moves far less air than the layer holds, and left
// alone it would grow fastest, so that the grid would set the flutter's wavelength.
template <class Ends>
HWY_INLINE void carry_wake(Ends ends, const std::vector<cloth::ThreadPack>& threads,
                           const cloth::StepSettings& settings, cloth::State& state) {
    const float dt_s = settings.air_dt_s;
    float* wakes = state.wake_mps.data();
    for (const cloth::ThreadPack& thread : threads)
        for (int lane = 0; lane < pack_width; lane += lane_count) {
            const int a = thread.a;
            const int b = thread.b;
            const Vectors span =
                ends.read(state.position_m.data(), b, lane) - ends.read(state.position_m.data(), a, lane);
            const Vectors velocity_a = ends.read(state.velocity_mps.data(), a, lane);
            const Vectors velocity_b = ends.read(state.velocity_mps.data(), b, lane);
            const Vectors evening =
                (velocity_b - velocity_a) *
                min(load(thread.inverse_rest_m2, lane) * (2 * settings.ripple_m2ps * dt_s), 1.0F);
            ends.write(velocity_a + evening * load(thread.share_a, lane), state.velocity_mps.data(), a, lane);
            ends.write(velocity_b - evening * load(thread.share_b, lane), state.velocity_mps.data(), b, lane);

            const Vectors flow = ends.read(state.wind_mps.data(), a, lane) - velocity_a;
            const Lanes cells = clamp(dot(flow, span) * load(thread.inverse_rest_m2, lane) * dt_s, -1, 1);
            const Lanes forward = max(cells, 0.0F);
            const Lanes backward = max(-cells, 0.0F);
            const Vectors wake_a = ends.read(wakes, a, lane);
            const Vectors wake_b = ends.read(wakes, b, lane);
            const Vectors rise = wake_b - wake_a;
            ends.write(wake_a + rise * backward - wake_a * (forward * load(thread.starts_at_edge, lane)),
                       wakes, a, lane);
            ends.write(wake_b - rise * forward - wake_b * (backward * load(thread.ends_at_edge, lane)), wakes,
                       b, lane);
        }
}

HWY_INLINE void apply_air_and_gravity(int end, const cloth::StepSettings& settings, cloth::State& state) {
    constexpr float plate_drag = 1.2F;
    constexpr float skin_friction = 0.02F; // This coefficient is for both faces together.
    // Drag that grows with the square of the speed never stops a sway. Viscosity and the rubbing of the
    // fibres do, and two chosen terms stand for them: the layer mixes as if it were never slower than
    // `slow_mps`, and a small dry friction opposes the cloth's mean motion through the air.
    constexpr float slow_mps = 0.5F;
    constexpr float creeping_mps = 0.02F;
    const float settling_mps2 = settings.air_kgm3 * (0.15F + 0.015F / settings.fabric_kgm2);
    const float dt_s = settings.air_dt_s;
    const float layer_kgm2 = settings.air_kgm3 * settings.layer_depth_m;
    const float mixing_per_mps = 0.5F * plate_drag * dt_s / settings.layer_depth_m;
    const float rubbing_per_mps = 0.5F * skin_friction * settings.air_kgm3 * dt_s / settings.fabric_kgm2;
    const float inflation_mps = settings.inflation_pa * dt_s / settings.fabric_kgm2;
    const float cloth_share = layer_kgm2 / (layer_kgm2 + settings.fabric_kgm2);

    for (int at = 0; at < end; at = next_lanes(at)) {
        const Lanes free = load_scalars(state.position_m.data(), at);
        const Vectors area = load_vectors(state.normal.data(), at);
        const Vectors normal = area * (1.0F / length(area));
        store_vectors(broadcast<Lanes>({0, 0, 0}), state.normal.data(), at);

        Vectors velocity = load_vectors(state.velocity_mps.data(), at);
        const Vectors flow = load_vectors(state.wind_mps.data(), at) - velocity;
        Vectors wake = load_vectors(state.wake_mps.data(), at);
        const Vectors mixing = settings.mixes ? wake : wake - normal * dot(wake, normal);
        const Lanes rate = length(wake) * mixing_per_mps;
        const Lanes slow_rate = max(slow_mps * mixing_per_mps - rate, 0.0F);
        wake = wake - (mixing * rate + wake * slow_rate) * (1.0F / (1.0F + rate + slow_rate));

        const Lanes crossing = dot(flow + wake, normal);
        const Lanes layer_change = crossing * (1.0F - free * cloth_share);
        store_vectors(wake - normal * layer_change, state.wake_mps.data(), at);

        const Vectors sliding = flow - normal * dot(flow, normal);
        const Lanes rubbing = length(sliding) * rubbing_per_mps;
        const Vectors mean_flow = flow + velocity - mean_velocity_at(at, dt_s, state);
        const Lanes settling = (settling_mps2 * dt_s) / (creeping_mps + length(mean_flow));
        const Vectors change = normal * (layer_change * (layer_kgm2 / settings.fabric_kgm2) + inflation_mps) +
                               sliding * (rubbing / (1.0F + rubbing)) + mean_flow * min(settling, 0.5F);
        add_vectors(change * (load_scalars(state.velocity_mps.data(), at) * settings.fabric_kgm2),
                    state.air_impulse_ns.data(), at % pack_width);

        velocity = velocity + change * free;
        velocity.z = velocity.z - free * (settings.gravity_mps2 * dt_s);
        store_vectors(velocity, state.velocity_mps.data(), at);
    }
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
