// The flag --pushes, with which a command repeats a throw that met cloth in the game.
#pragma once

#include "options/throw_words.hpp"

#include <updraft/flight.hpp>

#include <span>
#include <vector>

namespace updraft {

inline const Flag pushes_flag{"pushes", "CODE",
                              "What cloth did to this throw in the game, which writes the code"};

// The words of a throw with that flag after them, unless there are no pushes.
FlagWords with_pushes(FlagWords words, const Throw& setup, std::span<const Push> pushes);

// None without the flag. Throws InputError if they are damaged, or were written for another throw.
std::vector<Push> read_pushes(const Arguments& arguments, const Throw& setup);

} // namespace updraft
