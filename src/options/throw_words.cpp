#include "options/throw_words.hpp"

#include "formats/names.hpp"
#include "physics/bodies/body_traits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>

namespace updraft {
namespace {

std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("-+.,/_").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return quoted + "'";
}

} // namespace

FlagWords option_words(const HeightmapOptions& options) {
    FlagWords words;
    const auto add = [&](std::string_view name, auto value) {
        words.emplace_back(name, fmt::to_string(value));
    };
    if (options.cell_m) add("cell-size", *options.cell_m);
    if (options.height_range_m) add("height-range", *options.height_range_m);
    if (options.encoding) add("encoding", name_of(*options.encoding, encoding_names));
    if (options.height_unit) add("height-unit", name_of(*options.height_unit, height_unit_names));
    if (options.raw_format) add("raw-format", name_of(*options.raw_format, raw_format_names));
    if (options.first_row) add("first-row", name_of(*options.first_row, first_row_names));
    if (options.columns) add("columns", *options.columns);
    if (!options.course.empty()) add("course", options.course);
    if (options.water_level_m) add("water-level", *options.water_level_m);
    return words;
}

FlagWords throw_words(const Throw& setup, const std::string& world, const HeightmapOptions& options) {
    FlagWords words{{"body", setup.body->def().source}};
    const auto add = [&](std::string_view name, auto value) {
        words.emplace_back(name, fmt::to_string(value));
    };
    // A spear's mass is a sum of parts. Its last digits are rounding, and it may be more than --mass takes.
    if (const double mass_kg = setup.body->mass().mass_kg; mass_kg <= body_mass_range.max)
        add("mass", fmt::format("{:.12g}", mass_kg));
    if (traits_of(*setup.body).has_style) add("style", name_of(setup.release.style, style_names));
    for (const Parameter& entry : parameters())
        if (entry.applies_to(*setup.body)) add(entry.name, entry.get(setup) + 0.0);
    add("seed", setup.air.seed);
    add("world", world);
    add("from", fmt::format("{},{}", setup.from_m.x, setup.from_m.y));
    std::ranges::move(option_words(options), std::back_inserter(words));
    return words;
}

FlagWords without_defaults(FlagWords words) {
    FlagWords usual{{"seed", "0"}, {"style", "rhbh"}};
    for (const Parameter& entry : parameters())
        if (entry.name != "speed" && entry.name != "spin")
            usual.emplace_back(entry.name, fmt::to_string(entry.get(Throw())));
    std::erase_if(words, [&](const auto& word) { return std::ranges::count(usual, word) > 0; });
    return words;
}

std::string throw_command_line(const FlagWords& words) {
    std::string line = "updraft-sim throw";
    for (const auto& [flag, value] : without_defaults(words))
        line += fmt::format(" --{}{}{}", flag, value.starts_with('-') ? '=' : ' ', shell_word(value));
    return line;
}

} // namespace updraft
