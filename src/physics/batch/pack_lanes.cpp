#include "physics/batch/pack.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/batch/pack_lanes.cpp"
#include <hwy/foreach_target.h>

#include "physics/batch/pack-inl.hpp"
#include "physics/kernel/wind-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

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

void find_wind(const batch::Pack& pack, int first, const Vec3<Lanes>& position_m, Vec3<Lanes>& wind_mps) {
    WindField<Lanes> wind;
    load(pack.wind, first, wind);
    wind_mps = wind_velocity(wind, position_m, pack.is_level ? position_m.z : load(&pack.height_m[first]),
                             load(&pack.steps[first]) / pack.rate_hz);
}

int lanes_of_pack() { return vectors * lane_count; }

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace updraft::kernel {
HWY_EXPORT(lanes_of_pack);
} // namespace updraft::kernel

int updraft::batch::pack_width() {
    using namespace kernel;
    return HWY_DYNAMIC_DISPATCH(lanes_of_pack)();
}

#endif
