// Gives any bytes to one of our readers, and uses what it accepts.
#pragma once

#include "support/scratch.hpp"

#include <string_view>

namespace updraft::test {

// Each reader has a folder of its name in tests/data/fuzz. Returns whether the bytes were accepted.
// InputError is the only failure that is allowed, so any other exception goes through.
bool feed_reader(std::string_view reader, std::string_view bytes, const Scratch& scratch);

} // namespace updraft::test
