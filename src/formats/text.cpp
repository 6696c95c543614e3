#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace updraft {
namespace {

constexpr std::size_t longest_name = 80;

bool is_space(char letter) { return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r'; }

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view excerpt(std::string_view text) {
    std::size_t size = std::min(text.size(), longest_name);
    while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
    return text.substr(0, size);
}

std::string one_short_line(std::string_view text) {
    std::string line(excerpt(text));
    std::ranges::replace_if(
        line, [](unsigned char letter) { return letter < ' '; }, ' ');
    return std::string(trimmed(line));
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
    return fmt::to_string(fmt::join(words, separator));
}

std::string_view take_word(std::string_view& text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    const std::string_view word = text.substr(0, std::ranges::find_if(text, is_space) - text.begin());
    text.remove_prefix(word.size());
    return word;
}

const std::string* nearest_name(std::string_view word, const std::vector<std::string>& known) {
    const std::string typed = lower_case(word.substr(0, longest_name));
    // A key typed without its unit, such as "mass" for "mass_kg", is as near as one slip of the finger.
    const auto distance = [&](const std::string& name) {
        return name.starts_with(typed + "_") ? 1 : edit_distance(typed, name);
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    const std::size_t letters = typed.size() - std::ranges::count(typed, '-');
    return nearest != known.end() && distance(*nearest) <= 1 + letters / 5 ? &*nearest : nullptr;
}

std::string unknown_name(std::string_view kind, std::string_view word,
                         const std::vector<std::string>& known) {
    word = word.substr(0, longest_name);
    if (const std::string* nearest = nearest_name(word, known))
        return fmt::format("unknown {} '{}'; did you mean '{}'?", kind, word, *nearest);
    return fmt::format("unknown {} '{}'; the choices are: {}", kind, word,
                       known.empty() ? "none" : joined(known));
}

std::size_t choose(std::string_view kind, std::string_view word, const std::vector<std::string>& known) {
    const auto found = std::ranges::find(known, lower_case(trimmed(word)), lower_case);
    if (found == known.end()) throw InputError(unknown_name(kind, word, known));
    return found - known.begin();
}

} // namespace updraft
