// Files that the game makes for the player. Each function returns the new file, in a folder "Updraft" among
// the user's documents, or throws std::runtime_error.
#pragma once

#include "formats/image.hpp"
#include "formats/units.hpp"
#include "game/logbook.hpp"

#include <filesystem>
#include <stdexcept>

namespace updraft::app {

std::filesystem::path export_path(const game::KeptThrow& kept);
// Of this throw, and the others that are shown.
std::filesystem::path export_plots(const game::KeptThrow& kept, const game::Logbook& logbook, Units units);
std::filesystem::path export_screenshot(const Image& frame);

} // namespace updraft::app
