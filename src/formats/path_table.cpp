#include "formats/path_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace updraft {
namespace {

PathRow path_row(const FlightRecord& flight, const FlightSample& sample) {
    const Body& body = *flight.setup.body;
    const glm::dvec3 place_m = sample.state.position_m - flight.origin_m;
    const glm::dvec3& velocity_mps = sample.state.velocity_mps;
    const glm::dvec3& torque_nm = sample.torque_nm;
    const glm::dvec3 momentum = angular_momentum_kgm2ps(body, sample.state);
    const FlightAngles angles = flight_angles(body, sample);
    // clang-format off
    return {sample.time_s, place_m.x, place_m.y, place_m.z, glm::length(velocity_mps), spin_rpm(body, sample.state),
            angles.attack_deg, angles.sideslip_deg, angles.roll_deg, angles.pitch_deg, angles.yaw_deg,
            velocity_mps.x, velocity_mps.y, velocity_mps.z,
            glm::length(sample.lift_n), glm::length(sample.drag_n), sample.energy_j,
            glm::length(torque_nm), torque_nm.x, torque_nm.y, torque_nm.z,
            glm::length(momentum), momentum.x, momentum.y, momentum.z};
    // clang-format on
}

} // namespace

std::vector<PathRow> path_rows(const FlightRecord& flight, double interval_s) {
    std::vector<PathRow> rows;
    const std::vector<FlightSample>& samples = flight.samples;
    double due_s = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const bool is_last = i + 1 == samples.size();
        const double halfway_s = is_last ? due_s : (samples[i].time_s + samples[i + 1].time_s) / 2;
        if (halfway_s < due_s) continue;
        rows.push_back(path_row(flight, samples[i]));
        if (interval_s > 0) due_s = halfway_s - std::fmod(halfway_s, interval_s) + interval_s;
    }
    return rows;
}

std::string path_csv(const FlightRecord& flight, double interval_s) {
    // Torques and angular momenta are small numbers, which need more decimals.
    const auto first_small = std::ranges::find(path_columns, "torque_nm") - path_columns.begin();
    std::string csv = fmt::format("{}\n", fmt::join(path_columns, ","));
    for (const PathRow& row : path_rows(flight, interval_s))
        csv += fmt::format("{:.6f},{:.9f}\n", fmt::join(std::span(row).first(first_small), ","),
                           fmt::join(std::span(row).subspan(first_small), ","));
    return csv;
}

} // namespace updraft
