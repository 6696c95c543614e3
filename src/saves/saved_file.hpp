// The rules that every stored file follows: JSON with a format and a kind, written atomically, and never
// overwritten unless this version can read it.
#pragma once

#include "formats/report.hpp"

#include <updraft/range.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::saves {

constexpr int newest_format = 1;

// A reader may throw InputError or a JSON exception.
using Reader = std::function<void(const Json&)>;

// Throws InputError, which names the file, if it is damaged, newer, or refused by the reader.
void read_saved(const std::filesystem::path& file, std::string_view kind, const Reader& reader);

// Does the same for bytes that no file holds. Errors give `name` as the file.
void parse_saved(const std::string& bytes, const std::filesystem::path& name, std::string_view kind,
                 const Reader& reader);
// Returns the text of such a file after a change to its contents.
std::string changed_text(const std::string& bytes, const std::filesystem::path& name, std::string_view kind,
                         const std::function<void(Json&)>& change);

// Throws InputError if `read_saved` would refuse the text with this reader, so that no such file is written.
std::string saved_text(std::string_view kind, const Json& contents, const Reader& reader);

// These throw InputError if the value is not of that sort.
double number_in(const Json& value, const Range& range, std::string_view what);
std::size_t choice_in(const Json& json, const char* key, const std::vector<std::string>& names);

} // namespace updraft::saves
