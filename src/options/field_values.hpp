// The value of one named field or flag. Each function throws a FieldError with that name if the value is bad.
#pragma once

#include <updraft/range.hpp>

#include <glm/vec2.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace updraft {

double checked_number(std::string_view name, double value, const Range& range);
double checked_whole(std::string_view name, double value);

// Reads what `parse_quantity` reads.
double parse_field(std::string_view name, std::string_view text, const Range& range);
// Returns the index of the choice.
std::size_t parse_choice(std::string_view name, std::string_view text,
                         const std::vector<std::string>& choices);
// Reads two numbers with a separator, as in "10,20" or "1280x720".
glm::dvec2 parse_pair(std::string_view name, std::string_view text, char separator, const Range& range);

} // namespace updraft
