#include "platform/platform.hpp"

namespace updraft::platform {

std::filesystem::path executable_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

} // namespace updraft::platform
