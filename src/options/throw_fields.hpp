// A description's fields by name, for the front ends that read and write them as text. Flags, links, saved
// files and sheets all use the same names, such as "wind-from".
#pragma once

#include "options/throw_description.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {

// A field that is not one number has no range.
std::optional<Range> field_range(std::string_view name);

// These two pass over a name that is no field's. They throw FieldError if the field cannot take the value.
void read_field(ThrowDescription& given, std::string_view name, std::string_view text);
void set_number(ThrowDescription& given, std::string_view name, double value);

// Returns the text that `read_field` reads back with every digit, if the field has a value.
std::optional<std::string> field_text(const ThrowDescription& given, std::string_view name);
// Returns the name and the text of each field that has a value, in the order that links and files use.
std::vector<std::pair<std::string, std::string>> field_texts(const ThrowDescription& given);

// Takes from `defaults` each field that `given` leaves out.
ThrowDescription filled_in(ThrowDescription given, const ThrowDescription& defaults);

} // namespace updraft
