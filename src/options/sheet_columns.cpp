#include "options/sheet_columns.hpp"

#include "formats/heightmap_readers.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/throw_flags.hpp"

#include <updraft/parameters.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace updraft {
namespace {

bool is_letter_or_digit(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

std::optional<Range> range_of_flag(const std::string& flag) {
    static const std::map<std::string, Range> others{
        {"mass", body_mass_range},    {"seed", seed_range},
        {"altitude", altitude_range}, {"temperature", temperature_range},
        {"cell-size", cell_range},    {"height-range", height_span_range},
        {"columns", side_range},      {"water-level", water_level_range}};
    if (const auto entry = std::ranges::find(parameters(), flag, &Parameter::name);
        entry != parameters().end())
        return entry->range;
    return others.contains(flag) ? std::optional(others.at(flag)) : std::nullopt;
}

constexpr std::array landing_columns{landed_east, landed_north, landed_distance, landed_time};
constexpr std::string_view between_words = " \t\n_-.,:/";

// Takes the letters of `word` off the front of the text, whatever spaces stand among them.
bool take_letters(std::string_view& text, std::string_view word) {
    std::string_view rest = text;
    for (const char letter : word) {
        if (!is_letter_or_digit(letter)) continue;
        rest.remove_prefix(std::min(rest.find_first_not_of(between_words), rest.size()));
        if (!rest.starts_with(letter)) return false;
        rest.remove_prefix(1);
    }
    text = rest;
    return true;
}

// The heading's unit, if it is a heading of this flag.
std::optional<std::string> unit_in(std::string_view heading, const std::string& flag,
                                   const std::optional<Range>& range) {
    if (!take_letters(heading, flag)) return std::nullopt;
    if (range && range->unit == "deg") take_letters(heading, "angle");
    if (flag == "spin") take_letters(heading, "rate");
    if (flag == "wind") take_letters(heading, "speed");
    heading.remove_prefix(std::min(heading.find_first_not_of(between_words), heading.size()));
    if (heading.empty()) return "";
    if (!range) return std::nullopt;
    if (heading.starts_with("in ")) heading.remove_prefix(3);

    if (heading.starts_with('(') || heading.starts_with('[')) {
        const bool is_closed = heading.size() > 1 && (heading.ends_with(')') || heading.ends_with(']'));
        return std::string(trimmed(heading.substr(1, heading.size() - (is_closed ? 2 : 1))));
    }
    // More words make it another quantity, as in "Spin axis". Anything else is meant as a unit, known or not.
    const std::string_view word = heading.substr(0, heading.find_first_of(" _(["));
    const bool is_word =
        std::ranges::all_of(word, is_letter_or_digit) || word.find('-') != std::string_view::npos;
    if (is_word && !is_unit_of(heading, range->unit) && (heading.size() == 1 || !is_any_unit(heading)))
        return std::nullopt;
    return std::string(heading);
}

// In lower case, without a footnote's star, and with plain spaces and brackets for those of other keyboards.
std::string plain_heading(std::string_view heading) {
    std::string plain = lower_case(heading);
    for (const auto& [typed, usual] :
         {std::pair<std::string_view, std::string_view>{"\u00A0", " "}, {"（", "("}, {"）", ")"}, {"*", " "}})
        for (std::size_t at = plain.find(typed); at != std::string::npos; at = plain.find(typed, at))
            plain.replace(at, typed.size(), usual);
    return std::string(trimmed(plain));
}

} // namespace

bool is_landing_column(std::string_view name) {
    return std::ranges::count(landing_columns, name, &LandingColumn::name) > 0;
}

std::string heading_key(std::string_view heading) {
    std::string key = lower_case(heading);
    std::erase_if(key, [](char letter) { return !is_letter_or_digit(letter); });
    return key;
}

std::vector<SheetColumn> match_columns(const std::vector<std::string>& headings) {
    static const std::vector<Flag> flags = throw_flags();
    std::vector<std::string> lower(headings.size());
    std::ranges::transform(headings, lower.begin(), plain_heading);
    std::vector<SheetColumn> columns;
    const auto match = [&](const std::string& name, const std::optional<Range>& range) {
        for (std::size_t index = 0; index < lower.size(); ++index)
            if (std::optional<std::string> unit = unit_in(lower[index], name, range))
                columns.push_back({index, name, range, std::move(*unit)});
    };
    for (const Flag& flag : flags) match(flag.name, range_of_flag(flag.name));
    for (const LandingColumn& landing : landing_columns) match(std::string(landing.name), landing.range);
    return columns;
}

std::string unused_column_note(const std::string& heading) {
    // By how a heading starts. An empty flag is for words that only look like one.
    static const std::vector<std::pair<std::string, std::string>> synonyms{{"disc", "body"},
                                                                           {"weight", "mass"},
                                                                           {"winddir", "wind-from"},
                                                                           {"temp", "temperature"},
                                                                           {"elevation", "altitude"},
                                                                           {"hand", "style"},
                                                                           {"date", ""},
                                                                           {"note", ""}};
    const std::string key = heading_key(heading);
    std::vector<std::string> known;
    for (const Flag& flag : throw_flags()) known.push_back(flag.name);
    const std::string* nearest = nearest_name(key, known);
    for (const std::string& name : known)
        if (key.starts_with(heading_key(name))) nearest = &name;
    for (const auto& [start, flag] : synonyms)
        if (key.starts_with(start)) nearest = flag.empty() ? nullptr : &flag;
    return fmt::format("the column '{}' is not used{}", excerpt(heading),
                       nearest != nullptr ? fmt::format("; did you mean '{}'?", *nearest) : "");
}

} // namespace updraft
