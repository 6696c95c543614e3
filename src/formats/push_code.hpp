// A flight's pushes as a word that is short enough for a link.
#pragma once

#include <updraft/flight.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

// Rounds a push to what a code holds exactly: steps of 4 mm/s in speed, and of 4 mrad/s in turning.
Push codable(const Push& push, const Body& body);

// The pushes must be in order, with at most one to a step. None give an empty code.
std::string push_code(std::span<const Push> pushes, const Body& body);
// Throws InputError if the code is damaged.
std::vector<Push> read_push_code(std::string_view code, const Body& body);

} // namespace updraft
