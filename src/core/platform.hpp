// The only calls into the operating system that the standard library does not cover.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace updraft::platform {

std::filesystem::path executable_path();
// The shared library that holds this code, or else the program.
std::filesystem::path code_path();

// Where the user's programs keep their settings and their data, and where the user would look for a file
// that Updraft made for them. They may not exist yet.
std::filesystem::path settings_folder();
std::filesystem::path user_data_folder();
std::filesystem::path exports_folder();

// Another tab of the browser had changed the file first. The file now holds that tab's version.
struct StaleFile : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Call it from a job, when a file has been written or removed. A browser's files are in memory, and are then
// stored or downloaded. It waits for that, and throws StaleFile or std::runtime_error if the change was not
// stored.
void note_file_change(const std::filesystem::path& file);
// While files are held, a browser does not replace them with what other tabs have written. Calls may nest.
void hold_files(bool is_held);
// False in a browser that refuses storage, where files last only as long as the page.
bool files_last();

// Lends a file in memory, for sharing with another process. If none can be made, `use` is not called.
void with_zeroed_file(int size_bytes, const std::function<void(int descriptor)>& use);

// Loads a shared library for good, and finds a symbol in it. Null if either is missing.
const void* load_symbol(const std::filesystem::path& library, const char* name);

bool errors_go_to_terminal();

// For libraries that print what is no fault of the user's.
void with_errors_muted(const std::function<void()>& call);

// From now on, Ctrl-C or a request to end sets this flag in place of ending the program.
const std::atomic<bool>& catch_interrupts();

// Lets other threads go first. Threads that this one starts afterwards do the same.
void lower_thread_priority();

} // namespace updraft::platform
