// Finds and changes the paths by which stored texts name other files.
#pragma once

#include "formats/report.hpp"
#include "formats/toml_table.hpp"
#include "match/records.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::saves {

// A change gets each text that may be a path, and returns what is to stand in its place. The text may also be
// a shipped name or flight numbers.
using PathChange = std::function<std::string(const std::string& text)>;

// Parses the bytes of a world, a course, a fabric or a body. Throws InputError if they are none of those.
TomlTable any_toml(const std::string& bytes, const std::filesystem::path& name);

// Returns the change that `TomlTable::rewritten` needs. It refers to `change`.
TomlTable::TextChange for_toml_paths(const PathChange& change);
void change_throw_paths(Json& saved_throw, const PathChange& change);
void change_venues(match::Records& records, const std::function<void(match::Venue&)>& change);

// Returns the file that the text names, as seen from `folder`, or an empty path if `exists` knows of none.
std::filesystem::path named_file(std::string text, const std::filesystem::path& folder,
                                 const std::function<bool(const std::filesystem::path&)>& exists);
bool is_file_on_disk(const std::filesystem::path& file);

} // namespace updraft::saves
