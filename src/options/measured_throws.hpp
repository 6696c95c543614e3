// A spreadsheet's rows as one thrower's measurements.
#pragma once

#include "options/throw_reader.hpp"

#include <updraft/fit.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace updraft {

struct Measurements {
    std::vector<MeasuredThrow> throws; // These rows have a landing, and all are of one disc.
    std::vector<std::size_t> lines;    // Each throw stands on this line of the file.
    std::vector<std::string> notes;
};

bool has_landings(const ThrowSheet& sheet);

// Throws InputError with the file and line if a row is bad, since a fit that passed over it would hide that.
Measurements measurements_in(const ThrowSheet& sheet, const std::filesystem::path& file, ThrowReader& reader);

} // namespace updraft
