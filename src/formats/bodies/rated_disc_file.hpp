#pragma once

#include <updraft/body.hpp>

#include <string>

namespace updraft {

// The file of a disc that has flight numbers, with its name, mass and colour.
std::string rated_disc_toml(const Body& disc);

} // namespace updraft
