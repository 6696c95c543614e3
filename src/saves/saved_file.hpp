// The rules that every stored file follows: JSON with a format and a kind, written atomically, and never
// overwritten unless this version can read it.
#pragma once

#include "formats/report.hpp"

#include <updraft/range.hpp>

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::saves {

constexpr int newest_format = 1;

// A reader may throw InputError or a JSON exception.
using Reader = std::function<void(const Json&)>;

// Throws InputError, which names the file, if it is damaged, newer, or refused by the reader.
void read_saved(const std::filesystem::path& file, std::string_view kind, const Reader& reader);

// Throws InputError if `read_saved` would refuse the text with this reader, so that no such file is written.
std::string saved_text(std::string_view kind, const Json& contents, const Reader& reader);

// Returns "NAME.json" for the number 1, and "NAME.2.json" and so on for later ones.
std::filesystem::path numbered_file(std::filesystem::path file, int number);

// Reads `file` if it is there. If it cannot be used, it stays as it is, with a line in `faults`, and the
// file "NAME.2.json" beside it takes its place, and so on. Returns the file that is safe to write.
std::filesystem::path read_usable(const std::filesystem::path& file, std::string_view kind,
                                  const Reader& reader, std::vector<std::string>& faults);

// These throw InputError if the value is not of that sort. A missing key leaves `value` as it is.
void read_number(const Json& json, const char* key, const Range& range, double& value);
double number_in(const Json& value, const Range& range, std::string_view what);
std::size_t choice_in(const Json& json, const char* key, const std::vector<std::string>& names);

} // namespace updraft::saves
