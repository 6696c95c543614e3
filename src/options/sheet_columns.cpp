#include "options/sheet_columns.hpp"

#include "formats/text.hpp"
#include "options/throw_flags.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {
namespace {

std::string letters_of(std::string_view heading) {
    std::string letters = lower_case(heading);
    std::erase_if(letters, [](char letter) {
        return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
    });
    return letters;
}

// What a heading is matched by.
std::string key_of(std::string_view heading) {
    constexpr std::string_view spin_rate = "spinrate";
    std::string key = letters_of(heading);
    return key.starts_with(spin_rate) ? key.replace(0, spin_rate.size(), "spin") : key;
}

std::optional<SheetColumn> own_column(const std::vector<std::string>& keys, const Flag& flag) {
    static const std::map<std::string, std::string> units{
        {"", ""},       {"angle", ""},     {"angledeg", "deg"}, {"deg", "deg"}, {"degrees", "deg"},
        {"rad", "rad"}, {"degs", "deg/s"}, {"dps", "deg/s"},    {"ms", "m/s"},  {"mps", "m/s"},
        {"mph", "mph"}, {"kmh", "kmh"},    {"kph", "kmh"},      {"kt", "kt"},   {"fts", "ft/s"},
        {"rpm", "rpm"}, {"m", "m"},        {"ft", "ft"},        {"g", "g"},     {"kg", "kg"},
        {"kgm3", ""},   {"s", ""},         {"hz", ""},          {"c", ""}};
    const std::string name = letters_of(flag.name);
    const bool is_number = flag.value != "NAME" && flag.value != "EAST,NORTH";
    std::optional<SheetColumn> found;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (!keys[index].starts_with(name)) continue;
        const auto unit = units.find(keys[index].substr(name.size()));
        if (unit == units.end() || (!is_number && !unit->first.empty())) continue;
        // Of two for one flag, as with speedMph and speedKmh, the order of the columns must not decide.
        if (!found || keys[index] > keys[found->index]) found = {index, flag.name, unit->second, is_number};
    }
    return found;
}

void adapt_to_techdisc(const std::vector<std::string>& keys, SheetColumns& columns) {
    // In a TechDisc export, "time" is a date.
    std::erase_if(columns.used, [](const SheetColumn& column) { return column.flag == "time"; });
    for (SheetColumn& column : columns.used) {
        column.is_unsigned = column.flag == "spin";
        column.is_required = column.flag == "speed" || column.flag == "spin" ||
                             (keys[column.index].ends_with("angle") && column.flag != "wobble");
    }
}

// Every export has these, and none of them describes the release.
bool is_techdisc_extra(const std::string& key) {
    static const std::vector<std::string> extras{"time",         "timeseconds",      "speedkmh",
                                                 "advanceratio", "distancefeet",     "distancemeters",
                                                 "throwtype",    "primarythrowtype", "tags"};
    return std::ranges::count(extras, key) > 0;
}

std::string unused_note(const std::string& heading, const std::string& key) {
    std::vector<std::string> known;
    for (const Flag& flag : throw_flags()) known.push_back(flag.name);
    const auto begins_it =
        std::ranges::find_if(known, [&](const std::string& name) { return key.starts_with(name); });
    const std::string* nearest =
        begins_it != known.end() ? &*begins_it : nearest_name(key == "disc" ? "body" : key, known);
    return fmt::format("the column '{}' is not used{}", heading.substr(0, 60),
                       nearest != nullptr ? fmt::format("; did you mean '{}'?", *nearest) : "");
}

} // namespace

SheetColumns match_columns(const std::vector<std::string>& headings) {
    std::vector<std::string> keys(headings.size());
    std::ranges::transform(headings, keys.begin(), key_of);
    const auto has = [&](const char* key) { return std::ranges::count(keys, key) > 0; };
    SheetColumns columns{.is_techdisc =
                             has("spinrpm") && has("launchangle") && (has("speedmph") || has("speedkmh"))};
    if (!has("style")) std::ranges::replace(keys, std::string("primarythrowtype"), std::string("style"));

    static const std::vector<Flag> flags = throw_flags();
    for (const Flag& flag : flags)
        if (const std::optional<SheetColumn> column = own_column(keys, flag)) columns.used.push_back(*column);
    for (const char* key : {"name", "label", "notes", "note", "id"})
        if (has(key)) columns.names.push_back(std::ranges::find(keys, key) - keys.begin());
    if (columns.is_techdisc) adapt_to_techdisc(keys, columns);

    return columns;
}

std::vector<std::string> notes_on_unused(const std::vector<std::string>& headings,
                                         const SheetColumns& columns) {
    std::vector<std::string> notes;
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const std::string key = key_of(headings[index]);
        const bool is_used = std::ranges::count(columns.names, index) +
                                 std::ranges::count(columns.used, index, &SheetColumn::index) >
                             0;
        const bool is_our_output = key.starts_with("carry") || key == "row" || key == "error";
        if (key.empty() || is_used || is_our_output) continue;
        const auto is_twin = [&](const SheetColumn& used) { return key_of(headings[used.index]) == key; };
        if (std::ranges::any_of(columns.used, is_twin))
            throw InputError(fmt::format("two columns are called '{}'", headings[index]));
        if (!columns.is_techdisc || !is_techdisc_extra(key))
            notes.push_back(unused_note(headings[index], key));
    }
    return notes;
}

} // namespace updraft
