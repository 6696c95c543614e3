#include "options/field_values.hpp"

#include "formats/field_error.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace updraft {

// A check's message begins with the subject that it is given, so the field goes in front of an empty one.
double checked_number(std::string_view name, double value, const Range& range) {
    with_error_prefix({field(name)}, [&] { range.check(value, ""); });
    return value;
}

double checked_whole(std::string_view name, double value) {
    if (value != std::floor(value))
        throw FieldError({field(name), fmt::format(" must be a whole number, not {}", value)});
    return value;
}

double parse_field(std::string_view name, std::string_view text, const Range& range) {
    return with_error_prefix({field(name)}, [&] { return parse_quantity(text, range, ""); });
}

std::size_t parse_choice(std::string_view name, std::string_view text,
                         const std::vector<std::string>& choices) {
    return blame(name, [&] { return choose(name, text, choices); });
}

glm::dvec2 parse_pair(std::string_view name, std::string_view text, char separator, const Range& range) {
    const std::string both = lower_case(text);
    const std::vector<std::string_view> halves = split(both, separator);
    if (halves.size() != 2)
        throw FieldError({field(name), fmt::format(" must be two numbers with '{}' between them, not '{}'",
                                                   separator, text)});
    return {parse_field(name, halves[0], range), parse_field(name, halves[1], range)};
}

} // namespace updraft
