#pragma once

#include <string>

namespace updraft {

// From UTF-8, UTF-16 or Latin-1. A byte order mark stays, as UTF-8.
std::string to_utf8(std::string bytes);

} // namespace updraft
