#include "options/throw_flags.hpp"

#include "formats/heightmap_readers.hpp"
#include "formats/names.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "options/ignored_flags.hpp"

#include <updraft/error.hpp>
#include <updraft/volley.hpp>

#include <fmt/core.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {
namespace {

using Group = Parameter::Group;

std::vector<Flag> flags_of(Group group) {
    std::vector<Flag> flags;
    for (const Parameter& entry : parameters())
        if (entry.group == group)
            flags.push_back({std::string(entry.name),
                             entry.range.unit.empty() ? "N" : std::string(entry.range.unit),
                             std::string(entry.help)});
    return flags;
}

void read_group(const Arguments& arguments, Group group, Throw& setup) {
    for (const Parameter& entry : parameters())
        if (entry.group == group)
            entry.field(setup) = arguments.quantity(entry.name, entry.range).value_or(entry.field(setup));
}

Release starting_release(const Arguments& arguments, const Body& body) {
    if (const auto index = arguments.choice("preset", preset_names(body)))
        return body.def().presets[*index].release;
    if (const auto speed_mps = arguments.quantity("speed", parameter("speed").range))
        return {.spin_rpm = body.usual_spin_rpm(*speed_mps)};
    return body.def().release;
}

} // namespace

std::vector<Flag> operator+(std::vector<Flag> first, const std::vector<Flag>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<Flag> body_flags() {
    return {
        {"body", "NAME", "A shipped body, flight numbers such as 11/5/-1/3, or a TOML file; default frisbee"},
        {"mass", "kg", "The body's mass, in place of its own"}};
}

std::vector<Flag> air_flags() {
    return flags_of(Group::Weather) +
           std::vector<Flag>{{"seed", "N", "Picks the pattern of gusts"},
                             {"altitude", "m", "Sets the density from the standard atmosphere"},
                             {"temperature", "C", "Sets the density, with --altitude or at sea level"}};
}

std::vector<Flag> world_flags() {
    return {
        {"world", "NAME", "A shipped world, a world file, a heightmap or a GeoTIFF"},
        {"cell-size", "m", "Distance between a heightmap's points"},
        {"height-range", "m", "Height from black to white in a grey heightmap"},
        {"height-unit", "NAME", "m or ft, for a grid of heights that does not say"},
        {"encoding", "NAME", "Of a heightmap picture: " + joined(encoding_names)},
        {"raw-format", "NAME", "Of a raw heightmap: " + joined(raw_format_names) + "; default the smoothest"},
        {"first-row", "NAME", "Of a heightmap: north (the default), or south as Unity writes"},
        {"columns", "N", "Width of a raw heightmap that is not square"},
        {"water-level", "m", "Floods the terrain up to this height"},
        {"course", "NAME", "A shipped course, a course file, or GeoJSON, .osm, KML or GPX"}};
}

std::vector<Flag> throw_flags() {
    const std::vector<Flag> choices{
        {"style", "NAME", "Hand and grip: " + joined(style_names)},
        {"preset", "NAME", "Starts from one of the body's named releases"},
        {"from", "EAST,NORTH", "The place in the world, in metres; default its start"}};
    return body_flags() + flags_of(Group::Hand) + choices + air_flags() + flags_of(Group::Clock) +
           world_flags();
}

std::vector<std::string> preset_names(const Body& body) {
    std::vector<std::string> names;
    for (const Preset& preset : body.def().presets) names.push_back(preset.name);
    return names;
}

Units read_units(const Arguments& arguments) {
    return static_cast<Units>(arguments.choice("units", unit_names).value_or(0));
}

std::shared_ptr<const Body> read_body(const Arguments& arguments, std::shared_ptr<const Body> own) {
    std::shared_ptr<const Body> body = std::move(own);
    if (!body) Arguments::blame("body", [&] { body = load_body(arguments.text("body", "frisbee")); });
    const std::optional<double> mass_kg = arguments.quantity("mass", body_mass_range);
    if (mass_kg) Arguments::blame("mass", [&] { body = with_mass(*body, *mass_kg); });
    return body;
}

Air read_air(const Arguments& arguments, const Air& base) {
    Throw setup;
    setup.air = base;
    read_group(arguments, Group::Weather, setup);
    setup.air.seed = static_cast<std::uint32_t>(arguments.whole("seed", seed_range).value_or(base.seed));
    if (arguments.has("altitude") || arguments.has("temperature")) {
        if (arguments.has("air-density"))
            throw InputError("--air-density cannot go with --altitude or --temperature, which set it too");
        const double altitude_m = arguments.quantity("altitude", altitude_range).value_or(0);
        setup.air.density_kgm3 =
            air_density_kgm3(altitude_m, arguments.quantity("temperature", temperature_range)
                                             .value_or(standard_temperature_c(altitude_m)));
    }
    return setup.air;
}

HeightmapOptions read_heightmap_options(const Arguments& arguments) {
    HeightmapOptions options;
    options.cell_m = arguments.quantity("cell-size", cell_range);
    options.height_range_m = arguments.quantity("height-range", height_span_range);
    options.columns = arguments.whole("columns", side_range);
    options.course = arguments.text("course");
    options.water_level_m = arguments.quantity("water-level", water_level_range);
    if (const auto encoding = arguments.choice("encoding", encoding_names))
        options.encoding = static_cast<HeightEncoding>(*encoding);
    if (const auto unit = arguments.choice("height-unit", height_unit_names))
        options.height_unit = static_cast<HeightUnit>(*unit);
    if (const auto format = arguments.choice("raw-format", raw_format_names))
        options.raw_format = static_cast<RawFormat>(*format);
    if (const auto row = arguments.choice("first-row", first_row_names))
        options.first_row = static_cast<FirstRow>(*row);
    return options;
}

std::string chosen_world(const Arguments& arguments, std::string_view fallback) {
    if (arguments.has("world") || arguments.text("course").empty()) return arguments.text("world", fallback);
    return world_for_course(arguments.text("course"), fallback);
}

std::shared_ptr<const World> read_world(const Arguments& arguments, std::string_view fallback,
                                        JobSystem& jobs) {
    const HeightmapOptions options = read_heightmap_options(arguments);
    std::shared_ptr<const World> world;
    Arguments::blame(options.course.empty() ? "world" : "world or --course",
                     [&] { world = load_world(chosen_world(arguments, fallback), options, jobs); });
    return world;
}

Throw read_throw(const Arguments& arguments, std::shared_ptr<const Body> body,
                 const std::shared_ptr<const World>& world) {
    Throw setup;
    setup.release = starting_release(arguments, *body);
    setup.body = std::move(body);
    setup.surroundings = world;
    setup.air = read_air(arguments, Air());
    setup.from_m =
        arguments.pair("from", ',', place_range).value_or(world ? world->def().tee_m : setup.from_m);
    read_group(arguments, Group::Hand, setup);
    read_group(arguments, Group::Clock, setup);
    if (const auto style = arguments.choice("style", style_names))
        setup.release.style = static_cast<Style>(*style);
    else if (const auto hand = arguments.choice("hand", hand_names))
        setup.release.style = in_that_hand(setup.release.style, hand == 1);
    return setup;
}

void print_notes(const World& world) {
    for (const std::string& note : world.def().notes) print_note(note);
}

Throw read_throw(const Arguments& arguments, JobSystem& jobs, const Arguments* as_given) {
    const std::shared_ptr<const Body> body = read_body(arguments);
    const std::shared_ptr<const World> world = read_world(arguments, "flat", jobs);
    Throw setup = read_throw(arguments, body, world);
    print_notes(*world);
    print_ignored(ignored_throw_flags(as_given != nullptr ? *as_given : arguments, setup));
    return setup;
}

} // namespace updraft
