#include "physics/batch/pack.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/batch/pack_lanes.cpp"
#include <hwy/foreach_target.h>

#include "physics/kernel/step-inl.hpp"
#include "physics/kernel/wind-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

constexpr int vectors = 4;

// Each function here reads or writes the lanes of one vector, from `first` on.

HWY_INLINE Vec3<Lanes> load(const Vec3<Row>& rows, int first) {
    return {load(&rows.x[first]), load(&rows.y[first]), load(&rows.z[first])};
}

HWY_INLINE RigidState<Lanes> load(const RigidState<Row>& rows, int first) {
    const Quat<Row>& turn = rows.attitude;
    return {load(rows.position_m, first),
            load(rows.velocity_mps, first),
            {load(&turn.w[first]), load(&turn.x[first]), load(&turn.y[first]), load(&turn.z[first])},
            load(rows.momentum_kgm2ps, first)};
}

HWY_INLINE void load(const WindField<Row>& rows, int first, WindField<Lanes>& wind) {
    wind.blows = rows.blows;
    wind.gusty = rows.gusty;
    wind.mean_mps = load(rows.mean_mps, first);
    for (std::size_t i = 0; rows.gusty && i < rows.waves.size(); ++i) {
        const WindField<Row>::Wave& wave = rows.waves[i];
        wind.waves[i] = {load(wave.turns_per_m, first), load(&wave.turns_per_s[first]),
                         load(&wave.phase_turns[first]), load(wave.amplitude_mps, first)};
    }
}

HWY_INLINE void store(const Vec3<Lanes>& value, Vec3<Row>& rows, int first) {
    store(value.x, &rows.x[first]);
    store(value.y, &rows.y[first]);
    store(value.z, &rows.z[first]);
}

HWY_INLINE void store(const RigidState<Lanes>& state, RigidState<Row>& rows, int first) {
    store(state.position_m, rows.position_m, first);
    store(state.velocity_mps, rows.velocity_mps, first);
    store(state.attitude.w, &rows.attitude.w[first]);
    store(state.attitude.x, &rows.attitude.x[first]);
    store(state.attitude.y, &rows.attitude.y[first]);
    store(state.attitude.z, &rows.attitude.z[first]);
    store(state.momentum_kgm2ps, rows.momentum_kgm2ps, first);
}

// Apart from the step, so that its code stands once for both kinds of body.
HWY_NOINLINE void find_wind(const batch::Pack& pack, int first, const Vec3<Lanes>& position_m,
                            Vec3<Lanes>& wind_mps) {
    WindField<Lanes> wind;
    load(pack.wind, first, wind);
    wind_mps = wind_velocity(wind, position_m, pack.is_level ? position_m.z : load(&pack.height_m[first]),
                             load(&pack.steps[first]) / pack.rate_hz);
}

// Counts the step, and returns the slack that is left after it.
HWY_INLINE Lanes end_step(batch::Pack& pack, int first, const Vec3<Lanes>& position_m) {
    const batch::OpenAir<Row>& box = pack.open_air;
    const Lanes steps = load(&pack.steps[first]) + 1.0F;
    const Lanes astray_m =
        max(abs(position_m.x - load(&box.east_m[first])), abs(position_m.y - load(&box.north_m[first])));
    const Lanes slack =
        min(min(load(&box.half_width_m[first]) - astray_m, position_m.z - load(&box.floor_m[first])),
            (pack.last_step - 1) - steps);
    store(steps, &pack.steps[first]);
    store(slack, &pack.slack[first]);
    return slack;
}

template <class Model>
HWY_NOINLINE void step_pack(const Model& model, const InverseMass inverse, int most_steps,
                            batch::Pack& pack) {
    const float dt_s = pack.dt_s;
    Each<RigidState<Lanes>, vectors> states;
    Each<Conditions<Lanes>, vectors> conditions;
    for (int i = 0; i < vectors; ++i) {
        const int first = i * lane_count;
        states[i] = load(pack.now, first);
        conditions[i] = {broadcast<Lanes>({0, 0, 0}), load(&pack.density_kgm3[first]),
                         load(&pack.gravity_mps2[first])};
    }
    for (int step = 0; step < most_steps; ++step) {
        for (int i = 0; i < vectors; ++i) {
            if (pack.wind.blows)
                find_wind(pack, i * lane_count, states[i].position_m, conditions[i].wind_mps);
            store(states[i], pack.before, i * lane_count);
        }
        kick(model, inverse, states, conditions, dt_s);
        drift(states, inverse, dt_s);
        Lanes slack = 0.0F;
        for (int i = 0; i < vectors; ++i)
            slack = min(slack, end_step(pack, i * lane_count, states[i].position_m));
        if (!hn::AllFalse(LaneTag(), slack < 0.0F)) break;
    }
    for (int i = 0; i < vectors; ++i) store(states[i], pack.now, i * lane_count);
}

void advance_pack(const BodyModel& body, int most_steps, batch::Pack& pack) {

    if (const auto* disc = std::get_if<DiscModel>(&body.aero))
        step_pack(*disc, body.inverse, most_steps, pack);
    else
        step_pack(std::get<SpearModel>(body.aero), body.inverse, most_steps, pack);
}

int lanes_of_pack() { return vectors * lane_count; }

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace updraft::kernel {
HWY_EXPORT(advance_pack);
HWY_EXPORT(lanes_of_pack);
} // namespace updraft::kernel

int updraft::batch::pack_width() {
    using namespace kernel;
    return HWY_DYNAMIC_DISPATCH(lanes_of_pack)();
}

void updraft::batch::advance(const BodyModel& body, int most_steps, Pack& pack) {
    using namespace kernel;
    HWY_DYNAMIC_DISPATCH(advance_pack)(body, most_steps, pack);
}
#endif
