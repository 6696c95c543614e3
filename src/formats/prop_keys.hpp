#pragma once

#include "formats/toml_table.hpp"

#include <updraft/world.hpp>

#include <vector>

namespace updraft {

// Adds the [[props]] of a world file or a course file.
void read_props(const TomlTable& top, std::vector<Prop>& props);

} // namespace updraft
