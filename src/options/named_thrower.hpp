#pragma once

#include "options/arguments.hpp"
#include "search/thrower.hpp"

#include <optional>

namespace updraft {

// Returns the thrower that --skill, --rating or --thrower gives, if any does.
std::optional<Thrower> read_named_thrower(const Arguments& arguments);

} // namespace updraft
