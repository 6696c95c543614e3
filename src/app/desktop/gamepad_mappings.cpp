#include "app/desktop/gamepad_mappings.hpp"

#include "core/platform.hpp"
#include "formats/file_io.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace updraft::app {
namespace {

std::filesystem::path mappings_file() {
    return platform::settings_folder() / "updraft" / "gamecontrollerdb.txt";
}

} // namespace

std::string user_gamepad_mappings(game::Messages& messages) {
    std::string lines;
    const auto add_file = [&](const std::filesystem::path& file) {
        messages.attempt([&] { lines += read_text(file, 8 * mebibyte) + '\n'; });
    };
    std::error_code unknown;
    if (std::filesystem::exists(mappings_file(), unknown)) add_file(mappings_file());
    if (const char* file = std::getenv("SDL_GAMECONTROLLERCONFIG_FILE"); file != nullptr && *file != 0)
        add_file(file);
    if (const char* given = std::getenv("SDL_GAMECONTROLLERCONFIG")) lines += given;
    return lines;
}

std::string unknown_gamepad_notice(const std::string& name, const std::string& guid) {
    return fmt::format("The gamepad {} has no known layout. Put its line ({}) from SDL's "
                       "gamecontrollerdb.txt in {}, and start again",
                       name, guid, mappings_file().string());
}

} // namespace updraft::app
