// A throw as the flags that repeat it.
#pragma once

#include "options/command_line.hpp"

#include <updraft/heightmap_file.hpp>

#include <string>
#include <utility>
#include <vector>

namespace updraft {

using FlagWords = std::vector<std::pair<std::string, std::string>>;

// The flags that `read_heightmap_options` reads back.
FlagWords option_words(const HeightmapOptions& options);

// All that apply to the body, in full precision. The world is named as WorldDef::source does.
FlagWords throw_words(const Throw& setup, const std::string& world, const HeightmapOptions& options);

// Those that say more than leaving them out would.
FlagWords without_defaults(FlagWords words);

// An `updraft-sim throw` line for a POSIX shell, without the flags that say nothing.
std::string throw_command_line(const FlagWords& words);

} // namespace updraft
