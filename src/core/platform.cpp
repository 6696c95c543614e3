#include "core/platform.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace updraft::platform {
namespace {

std::filesystem::path home_folder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != 0) return home;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/";
}

// The XDG specification says to ignore a relative path.
std::filesystem::path xdg_folder(const char* variable, const char* below_home) {
    const char* chosen = std::getenv(variable);
    return chosen != nullptr && *chosen == '/' ? chosen : home_folder() / below_home;
}

bool write_to_disk(const std::filesystem::path& file, std::string_view bytes) {
    std::FILE* stream = std::fopen(file.c_str(), "wbe");
    if (stream == nullptr) return false;
    const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                            std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    const int cause = errno;
    const bool is_closed = std::fclose(stream) == 0;
    if (!is_written) errno = cause;
    return is_written && is_closed;
}

} // namespace

std::filesystem::path executable_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::filesystem::path code_path() {
    static const std::filesystem::path path = [] {
        static const char anchor = 0;
        Dl_info found{};
        link_map* object = nullptr;
        // The program's own entry has no name.
        const bool is_library =
            dladdr1(&anchor, &found, reinterpret_cast<void**>(&object), RTLD_DL_LINKMAP) != 0 &&
            *object->l_name != 0;
        return is_library ? std::filesystem::weakly_canonical(object->l_name) : executable_path();
    }();
    return path;
}

std::filesystem::path settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::filesystem::path user_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path documents_folder() {
    const std::filesystem::path documents = xdg_folder("XDG_DOCUMENTS_DIR", "Documents");
    std::error_code unknown;
    return std::filesystem::is_directory(documents, unknown) ? documents : home_folder();
}

void write_atomically(const std::filesystem::path& file, std::string_view bytes) {
    // Past a quota on file sizes, a write should fail and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    std::error_code fault;
    std::filesystem::create_directories(file.parent_path(), fault);
    // Through a link, which would otherwise be replaced.
    const std::filesystem::path real = fault ? file : std::filesystem::weakly_canonical(file, fault);
    const std::filesystem::path draft = real.string() + "." + std::to_string(getpid()) + ".tmp";
    if (!fault && !write_to_disk(draft, bytes)) fault = {errno, std::generic_category()};
    if (!fault) std::filesystem::rename(draft, real, fault);
    if (fault) {
        unlink(draft.c_str());
        throw std::runtime_error(file.string() + " could not be saved: " + fault.message());
    }
    if (const int folder = open(real.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) == 1; }

void with_errors_muted(const std::function<void()>& call) {
    const int kept = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    const bool is_muted = kept >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    call();
    if (is_muted) dup2(kept, STDERR_FILENO);
    close(kept);
    close(nowhere);
}

const std::atomic<bool>& catch_interrupts() {
    static std::atomic<bool> caught = false;
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { caught = true; });
    return caught;
}

void lower_thread_priority() { setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10); }

} // namespace updraft::platform
