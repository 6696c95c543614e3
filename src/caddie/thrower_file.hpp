// A thrower's TOML file. What it leaves out is as its rating has it.
#pragma once

#include "formats/toml_table.hpp"
#include "search/thrower.hpp"

namespace updraft::caddie {

// These two throw InputError, with the line.
Thrower read_thrower_file(const std::filesystem::path& file);
Thrower parse_thrower(std::string_view toml, const std::filesystem::path& name);
std::string thrower_toml(const Thrower& thrower);

} // namespace updraft::caddie
