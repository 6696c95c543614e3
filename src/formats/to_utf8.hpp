// The one place where a file's bytes become text, on every platform.
#pragma once

#include <string>

namespace updraft {

// The bytes are UTF-16, UTF-8 or Windows-1252. The result is always valid UTF-8, with no byte order mark.
std::string to_utf8(std::string bytes);

} // namespace updraft
