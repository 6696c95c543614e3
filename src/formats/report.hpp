// A flight's result as JSON and CSV. These keys and columns are a public interface.
#pragma once

#include <updraft/flight.hpp>

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace updraft {

using Json = nlohmann::ordered_json;

Json to_json(const FlightResult& result);

// Keyed by flag name.
Json release_report(const Throw& setup);

// The release and the result, with the body's name.
Json throw_report(const Throw& setup, const FlightResult& result);

// One line, with any bytes that are not UTF-8 replaced.
std::string to_line(const Json& json);

constexpr std::string_view carry_columns = "carry_east_m,carry_north_m,carry_time_s,carry_distance_m";
// The cells of those columns, which are empty if the throw never landed.
void append_carry_cells(const std::optional<FlightMark>& carry, std::string& row);

constexpr std::string_view end_columns = "end_east_m,end_north_m,outcome";
// The cells of those, which are empty if there is no end.
void append_end_cells(const std::optional<FlightMark>& end, Outcome outcome, std::string& row);

} // namespace updraft
