// A spreadsheet's rows as one thrower's measurements.
#pragma once

#include "options/throw_reader.hpp"

#include <updraft/fit.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace updraft {

struct Measurements {
    std::vector<MeasuredThrow> throws; // The rows that have a landing. All are of one disc.
    std::vector<std::size_t> lines;    // The line number of each throw in the file.
    std::vector<std::string> notes;
};

bool has_landings(const ThrowSheet& sheet);

// Throws InputError, naming `file` and the line, if a row is bad,
// since a fit that passed over it would hide that.
Measurements measurements_in(const ThrowSheet& sheet, const std::filesystem::path& file, ThrowReader& reader);

} // namespace updraft
