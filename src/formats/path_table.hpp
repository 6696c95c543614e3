// A flight's path, one row for each moment. These columns are a public interface.
#pragma once

#include <updraft/flight.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

constexpr auto path_columns = std::to_array<std::string_view>({"t_s",
                                                               "east_m",
                                                               "north_m",
                                                               "up_m",
                                                               "speed_mps",
                                                               "spin_rpm",
                                                               "attack_deg",
                                                               "sideslip_deg",
                                                               "roll_deg",
                                                               "pitch_deg",
                                                               "yaw_deg",
                                                               "east_mps",
                                                               "north_mps",
                                                               "up_mps",
                                                               "lift_n",
                                                               "drag_n",
                                                               "energy_j",
                                                               "torque_nm",
                                                               "torque_east_nm",
                                                               "torque_north_nm",
                                                               "torque_up_nm",
                                                               "angular_momentum_kgm2ps",
                                                               "angular_momentum_east_kgm2ps",
                                                               "angular_momentum_north_kgm2ps",
                                                               "angular_momentum_up_kgm2ps"});
using PathRow = std::array<double, path_columns.size()>;

constexpr Range path_interval_range{0, flight_time_limit_s, "s"};

// Keeps the step that is nearest to each multiple of `interval_s`, and the last. 0 keeps every step.
std::vector<PathRow> path_rows(const FlightRecord& flight, double interval_s = 0);
std::string path_csv(const FlightRecord& flight, double interval_s = 0);

} // namespace updraft
