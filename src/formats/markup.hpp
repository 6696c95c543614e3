#pragma once

#include <string>
#include <string_view>

namespace updraft {

// Returns text that stays text in HTML or SVG, between tags or between double quotes.
std::string markup_escaped(std::string_view text);

} // namespace updraft
