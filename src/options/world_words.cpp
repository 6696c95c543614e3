#include "options/world_words.hpp"

#include "formats/names.hpp"

#include <fmt/format.h>

#include <string_view>

namespace updraft {

FlagWords world_words(const WorldSource& source) {
    const HeightmapOptions& options = source.options;
    FlagWords words{{"world", source.name_or_file}};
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

} // namespace updraft
