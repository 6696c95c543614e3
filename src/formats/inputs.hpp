// The files that a program has read, so that it can refuse to write over one of them.
#pragma once

#include <filesystem>
#include <optional>

namespace updraft {

// Until a program calls this, nothing is remembered, so the library keeps no state for its callers.
void remember_inputs();
// Every reader calls this, and so does a file that names another.
void note_input(const std::filesystem::path& file);
// Returns the input that writing this file would replace.
std::optional<std::filesystem::path> input_replaced_by(const std::filesystem::path& output);

} // namespace updraft
