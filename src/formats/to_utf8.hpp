#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace updraft {

// From Unicode or Windows-1252. The file is named if an InputError is thrown.
std::string to_utf8(const std::filesystem::path& file, std::string_view bytes);

} // namespace updraft
