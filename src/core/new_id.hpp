#pragma once

#include <fmt/core.h>

#include <random>
#include <string>

namespace updraft {

// The lasting identity of something that is stored. It is random, so that two windows need not agree on it.
inline std::string new_id() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

} // namespace updraft
