// Flags that were given, and can change nothing.
#pragma once

#include "options/arguments.hpp"

#include <updraft/throw.hpp>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {

struct IgnoredFlag {
    std::string flag;
    std::string reason; // Follows the words "has no effect".
};

std::vector<IgnoredFlag> ignored_if_given(const Arguments& arguments,
                                          std::initializer_list<std::string_view> flags,
                                          std::string_view reason);
// A flag whose value is a span, as in a sweep, is not taken to be zero.
std::vector<IgnoredFlag> ignored_air_flags(const Arguments& arguments, const Air& air);
// Those of the air too.
std::vector<IgnoredFlag> ignored_throw_flags(const Arguments& arguments, const Throw& setup);

void print_ignored(const std::vector<IgnoredFlag>& flags);

} // namespace updraft
