// A flight's result as JSON and CSV. These keys and columns are a public interface.
#pragma once

#include <updraft/flight.hpp>
#include <updraft/volley.hpp>

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace updraft {

using Json = nlohmann::ordered_json;

Json to_json(const FlightResult& result);

// The keys are the names of the flags.
Json release_report(const Throw& setup);

// The report holds the release, the result and the body's name.
Json throw_report(const Throw& setup, const FlightResult& result);

// Writes one line, and replaces any bytes that are not UTF-8.
std::string to_line(const Json& json);

// The CSV has the carry's columns, and then the end's if the throws are flown to rest.
std::string landing_columns(Until until);
// The cells of a mark that the throw never reached are empty.
void append_landing_cells(const Landing& landing, Until until, std::string& row);

} // namespace updraft
