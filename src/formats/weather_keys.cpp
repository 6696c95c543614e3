#include "formats/weather_keys.hpp"

#include "formats/throw_keys.hpp"

#include <updraft/world.hpp>

#include <fmt/format.h>

namespace updraft {

std::optional<Air> read_air(const TomlTable& top) {
    const std::optional<TomlTable> table = top.table("air");
    if (!table) return std::nullopt;
    Throw setup{.air = usual_air};
    table->allow(keys_of(Parameter::Group::Weather));
    read_parameters(*table, Parameter::Group::Weather, setup);
    return setup.air;
}

std::optional<glm::dvec2> read_sun_deg(const TomlTable& top) {
    if (!top.has("sun_from_deg") && !top.has("sun_elevation_deg")) return std::nullopt;
    const WorldLook usual;
    return glm::dvec2{top.quantity("sun_from_deg", parameter("heading").range, usual.sun_from_deg),
                      top.quantity("sun_elevation_deg", {5, 90, "deg"}, usual.sun_elevation_deg)};
}

std::string air_toml(const std::optional<Air>& air) {
    if (!air) return "";
    std::string text = "air = { ";
    for (const Parameter& entry : parameters())
        if (entry.group == Parameter::Group::Weather)
            text += fmt::format("{} = {}, ", entry.name, entry.get({.air = *air}));
    return text + fmt::format("seed = {} }}\n", air->seed);
}

std::string sun_toml(const std::optional<glm::dvec2>& sun_deg) {
    return sun_deg ? fmt::format("sun_from_deg = {}\nsun_elevation_deg = {}\n", sun_deg->x, sun_deg->y) : "";
}

} // namespace updraft
