#include "physics/batch/pack.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/batch/pack_lanes.cpp"
#include <hwy/foreach_target.h>

#include "physics/batch/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

HWY_INLINE void load(const WindField<Row>& rows, int first, WindField<Lanes>& wind) {
    wind.blows = rows.blows;
    wind.gusty = rows.gusty;
    wind.mean = {load(rows.mean.velocity_mps, first), load(&rows.mean.gust_share[first])};
    for (std::size_t i = 0; rows.gusty && i < rows.waves.size(); ++i) {
        const WindField<Row>::Wave& wave = rows.waves[i];
        wind.waves[i] = {load(wave.turns_per_m, first), load(&wave.turns_per_s[first]),
                         load(&wave.phase_turns[first]), load(wave.amplitude_mps, first)};
    }
}

void start_wind_ramps(batch::Pack& pack) {
    const int steps = pack.steps_per_sample;
    for (int first = 0; first < vectors * lane_count; first += lane_count) {
        WindField<Lanes> wind;
        load(pack.wind, first, wind);
        const Vec3<Lanes> ahead_m = place_ahead_m(load(pack.now.position_m, first),
                                                  load(pack.now.velocity_mps, first), steps, pack.dt_s);
        const Lanes time_s = (load(&pack.steps[first]) + static_cast<float>(steps)) * pack.dt_s;
        const WindRamp<Lanes> ramp =
            next_ramp(load(pack.wind_ramp, first),
                      wind_velocity(wind, ahead_m, load(&pack.height_ahead_m[first]), time_s), steps);
        store(ramp.start_mps, pack.wind_ramp.start_mps, first);
        store(ramp.change_mps, pack.wind_ramp.change_mps, first);
    }
}

int lanes_of_pack() { return vectors * lane_count; }

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace updraft::kernel {
HWY_EXPORT(lanes_of_pack);
HWY_EXPORT(start_wind_ramps);
} // namespace updraft::kernel

int updraft::batch::pack_width() {
    using namespace kernel;
    return HWY_DYNAMIC_DISPATCH(lanes_of_pack)();
}

void updraft::batch::sample_wind(Pack& pack) {
    using namespace kernel;
    HWY_DYNAMIC_DISPATCH(start_wind_ramps)(pack);
}

#endif
