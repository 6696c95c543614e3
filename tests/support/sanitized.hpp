// Lets a long test do less under a sanitizer, which is several times slower. The release build runs it in
// full.
#pragma once

#include <string_view>

namespace updraft::test {

constexpr bool is_sanitized = !std::string_view(UPDRAFT_SANITIZE).empty();

// How many times to repeat a random trial.
constexpr int repeats(int in_full) { return is_sanitized ? in_full / 8 : in_full; }

} // namespace updraft::test
