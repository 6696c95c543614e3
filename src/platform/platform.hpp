// The only calls into the operating system that the standard library does not cover.
#pragma once

#include <filesystem>

namespace updraft::platform {

std::filesystem::path executable_path();

} // namespace updraft::platform
