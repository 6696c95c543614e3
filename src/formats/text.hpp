// Small jobs on words and names.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace updraft {

// This limits a TOML string, a CSV cell and a line of a mesh. A spreadsheet's cell holds no more either.
constexpr std::size_t most_text_bytes = 32768;

std::string_view trimmed(std::string_view text);
// An excerpt is short enough to quote in a message, and is cut between characters.
std::string_view excerpt(std::string_view text);
// Returns a trimmed excerpt on one line, for a name that came from elsewhere.
std::string one_short_line(std::string_view text);
std::string lower_case(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& words, std::string_view separator = ", ");

// Takes the first word off `text`. The word is empty when there is none left.
std::string_view take_word(std::string_view& text);

// Returns the known name that a slip of the finger could have made into `word`, or null.
const std::string* nearest_name(std::string_view word, const std::vector<std::string>& known);

// Returns "unknown KIND 'word'; did you mean 'near'?", or lists the choices when none is near.
std::string unknown_name(std::string_view kind, std::string_view word, const std::vector<std::string>& known);

// Returns the index of `word` in any letter case. Throws InputError, with `unknown_name`, if it is absent.
std::size_t choose(std::string_view kind, std::string_view word, const std::vector<std::string>& known);

} // namespace updraft
