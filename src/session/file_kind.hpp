#pragma once

#include <filesystem>

namespace updraft::session {

enum class FileKind { World, Course, Body, Sheet, Bag, SavedThrow };

// Returns the kind of a file that the player drops or names. Throws InputError for a TOML file of no such
// kind.
FileKind kind_of(const std::filesystem::path& file);

} // namespace updraft::session
