// These functions read and write one body's values in a pack's rows.
#pragma once

#include "physics/batch/pack.hpp"
#include "physics/convert.hpp"

namespace updraft::batch {

inline kernel::Vec3<float> read_lane(const kernel::Vec3<Row>& rows, int lane) {
    return {rows.x[lane], rows.y[lane], rows.z[lane]};
}

inline RigidState read_lane(const kernel::RigidState<Row>& rows, int lane) {
    const kernel::Quat<Row>& turn = rows.attitude;
    return {read_lane(rows.position_m, lane),
            read_lane(rows.velocity_mps, lane),
            {turn.w[lane], turn.x[lane], turn.y[lane], turn.z[lane]},
            read_lane(rows.momentum_kgm2ps, lane)};
}

inline kernel::WindRamp<float> read_lane(const kernel::WindRamp<Row>& rows, int lane) {
    return {read_lane(rows.start_mps, lane), read_lane(rows.change_mps, lane)};
}

inline void write_lane(const kernel::Vec3<float>& value, kernel::Vec3<Row>& rows, int lane) {
    rows.x[lane] = value.x;
    rows.y[lane] = value.y;
    rows.z[lane] = value.z;
}

inline void write_lane(const RigidState& state, kernel::RigidState<Row>& rows, int lane) {
    write_lane(state.position_m, rows.position_m, lane);
    write_lane(state.velocity_mps, rows.velocity_mps, lane);
    write_lane(state.momentum_kgm2ps, rows.momentum_kgm2ps, lane);
    rows.attitude.w[lane] = state.attitude.w;
    rows.attitude.x[lane] = state.attitude.x;
    rows.attitude.y[lane] = state.attitude.y;
    rows.attitude.z[lane] = state.attitude.z;
}

inline void write_lane(const kernel::MeanFlow<float>& mean, kernel::MeanFlow<Row>& rows, int lane) {
    write_lane(mean.velocity_mps, rows.velocity_mps, lane);
    rows.gust_share[lane] = mean.gust_share;
}

inline void write_lane(const kernel::LocalWind& wind, kernel::WindField<Row>& rows, int lane) {
    rows.blows = rows.blows || wind.blows;
    rows.gusty = rows.gusty || wind.gusty;
    write_lane(wind.mean, rows.mean, lane);
    for (std::size_t i = 0; rows.gusty && i < wind.waves.size(); ++i) {
        write_lane(wind.waves[i].turns_per_m, rows.waves[i].turns_per_m, lane);
        write_lane(wind.waves[i].amplitude_mps, rows.waves[i].amplitude_mps, lane);
        rows.waves[i].turns_per_s[lane] = wind.waves[i].turns_per_s;
        rows.waves[i].phase_turns[lane] = wind.waves[i].phase_turns;
    }
}

inline void write_lane(const OpenAir<float>& box, OpenAir<Row>& rows, int lane) {
    rows.east_m[lane] = box.east_m;
    rows.north_m[lane] = box.north_m;
    rows.half_width_m[lane] = box.half_width_m;
    rows.floor_m[lane] = box.floor_m;
}

inline void write_lane(const kernel::WindRamp<float>& ramp, kernel::WindRamp<Row>& rows, int lane) {
    write_lane(ramp.start_mps, rows.start_mps, lane);
    write_lane(ramp.change_mps, rows.change_mps, lane);
}

} // namespace updraft::batch
