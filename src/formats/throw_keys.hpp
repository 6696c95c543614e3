// A throw's parameters as the keys of a TOML table.
#pragma once

#include "formats/toml_table.hpp"

namespace updraft {

std::vector<std::string> keys_of(Parameter::Group group);

// Sets each parameter of the group that the table holds.
void read_parameters(const TomlTable& table, Parameter::Group group, Throw& setup);

} // namespace updraft
