// The only calls into the operating system that the standard library does not cover.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <string_view>

namespace updraft::platform {

std::filesystem::path executable_path();

bool errors_go_to_terminal();

// From now on, Ctrl-C or a request to end sets this flag in place of ending the program.
const std::atomic<bool>& catch_interrupts();

// Lets other threads go first. Threads that this one starts afterwards do the same.
void lower_thread_priority();

} // namespace updraft::platform
