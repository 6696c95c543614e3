#include "platform/platform.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace updraft::platform {

std::filesystem::path executable_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) == 1; }

const std::atomic<bool>& catch_interrupts() {
    static std::atomic<bool> caught = false;
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { caught = true; });
    return caught;
}

void lower_thread_priority() { setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10); }

} // namespace updraft::platform
