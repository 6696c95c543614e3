// Someone who has asked for feet and mph may expect a number with no unit to be in those.
#pragma once

#include "options/command_line.hpp"

#include <vector>

namespace updraft {

// With --units imperial, prints a note for each flag that has such a number, since it is read as metric.
void note_bare_numbers(const Arguments& arguments, const std::vector<Flag>& flags);

} // namespace updraft
