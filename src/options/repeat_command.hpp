// The `updraft-sim throw` command that repeats a throw, with the flag --pushes for one that met cloth.
#pragma once

#include "options/command_line.hpp"

#include <updraft/flight.hpp>
#include <updraft/heightmap_file.hpp>

#include <span>
#include <string>
#include <vector>

namespace updraft {

inline const Flag pushes_flag{"pushes", "CODE",
                              "What cloth did to this throw in the game, which writes the code"};

// Returns a line for a POSIX shell, without the flags that say nothing. `world` is a WorldDef::source.
std::string repeat_command(const Throw& setup, const std::string& world, const HeightmapOptions& options,
                           std::span<const Push> pushes = {});

// There are none without the flag. Throws InputError if they are damaged, or were written for another throw.
std::vector<Push> read_pushes(const Arguments& arguments, const Throw& setup);

} // namespace updraft
