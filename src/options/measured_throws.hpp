// A spreadsheet's rows as one thrower's measurements.
#pragma once

#include "options/throw_sheet.hpp"

#include <updraft/fit.hpp>

#include <string>
#include <vector>

namespace updraft {

struct Measurements {
    std::vector<MeasuredThrow> throws; // Those that have a landing, all of one disc.
    std::vector<std::size_t> lines;    // Of each in the file.
    std::vector<std::string> notes;
};

bool has_landings(const ThrowSheet& sheet);

// `flags` fill in what the rows leave out. Throws InputError, naming `file` and the line, if a row is bad,
// since a fit that passed over it would hide that.
Measurements measurements_in(const ThrowSheet& sheet, const std::filesystem::path& file,
                             const Arguments& flags, JobSystem& jobs);

} // namespace updraft
