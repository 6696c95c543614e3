// A page's files are in memory. page/storage.js and page/files.js name the same folders.
#include "core/platform.hpp"

#include "app/web/page.hpp"

namespace updraft::platform {

std::filesystem::path code_path() { return "/game/bin/updraft"; }

std::filesystem::path settings_folder() { return "/stored"; }

std::filesystem::path user_data_folder() { return "/stored"; }

// From the working folder, so that a notice reads "Wrote Downloads/...".
std::filesystem::path exports_folder() { return "Downloads"; }

void note_file_change(const std::filesystem::path& file) { app::call_page("fileChanged", file.string()); }

const void* load_symbol(const std::filesystem::path& /*library*/, const char* /*name*/) { return nullptr; }

void with_errors_muted(const std::function<void()>& call) { call(); }

void lower_thread_priority() {}

} // namespace updraft::platform
