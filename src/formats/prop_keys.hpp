#pragma once

#include "formats/toml_table.hpp"

#include <updraft/world.hpp>

#include <vector>

namespace updraft {

// The [[props]] of a world file or a course file.
std::vector<Prop> read_props(const TomlTable& top);
std::string props_toml(const std::vector<Prop>& props);

} // namespace updraft
