#pragma once

#include <fmt/core.h>

#include <random>
#include <string>

namespace updraft {

// Returns a lasting id for something that is stored. It is random, so that two windows need not coordinate.
inline std::string new_id() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

} // namespace updraft
