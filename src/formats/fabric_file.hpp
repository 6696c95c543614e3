#pragma once

#include <updraft/cloth.hpp>

#include <string>

namespace updraft {

// The text of a file from which `load_fabric` gives the same fabric, to the last bit.
std::string fabric_toml(const Fabric& fabric);

} // namespace updraft
