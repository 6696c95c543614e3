// Compression in zlib's format, by stb, which a browser's build has too.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace updraft {

// A higher effort searches longer for repeats. It runs from 5 up.
std::string deflated(std::string bytes, int effort);
// Returns nothing if the bytes are damaged, or would unpack to more than the limit.
std::optional<std::string> inflated(std::string_view packed, int limit_bytes);

} // namespace updraft
