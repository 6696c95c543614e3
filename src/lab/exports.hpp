// Files that the lab makes for the player. Each function returns the new file, or throws std::runtime_error.
#pragma once

#include "formats/units.hpp"
#include "lab/logbook.hpp"

#include <filesystem>
#include <stdexcept>

namespace updraft::lab {

std::filesystem::path export_path(const KeptThrow& kept);
// Of this throw, and the others that are shown.
std::filesystem::path export_plots(const KeptThrow& kept, const Logbook& logbook, Units units);

} // namespace updraft::lab
