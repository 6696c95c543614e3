// What cards and lists call a hole.
#pragma once

#include <updraft/course.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <string>

namespace updraft::match {

inline std::string hole_title(std::size_t index, const Hole& hole) {
    if (hole.name.empty()) return fmt::format("Hole {}", index + 1);
    return fmt::format("{}  {}", index + 1, hole.name);
}

} // namespace updraft::match
