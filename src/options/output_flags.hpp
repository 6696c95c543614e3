// Flags that name a file to write.
#pragma once

#include "options/arguments.hpp"

#include <initializer_list>
#include <string_view>

namespace updraft {

// Call it once the inputs are read, and before the work. Throws InputError if one of the flags that were
// given names a place that cannot be written, an input, or the same file as another.
void check_outputs(const Arguments& arguments, std::initializer_list<std::string_view> flags);

} // namespace updraft
