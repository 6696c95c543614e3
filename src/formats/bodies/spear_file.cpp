#include "formats/bodies/kinds.hpp"

namespace updraft {
namespace {

SpearPart read_part(const TomlTable& table) {
    table.allow({"name", "length_m", "mass_kg", "width_m", "thickness_m", "hollow", "colour"});
    SpearPart part{.name = table.text("name", "part"),
                   .length_m = table.number("length_m"),
                   .mass_kg = table.number("mass_kg"),
                   .width_m = table.numbers("width_m"),
                   .thickness_m =
                       table.has("thickness_m") ? table.numbers("thickness_m") : std::vector<double>(),
                   .hollow = table.flag("hollow", false),
                   .colour = table.colour("colour", SpearPart().colour)};
    table.blame([&] { part.check(); });
    return part;
}

} // namespace

BodyDef read_shape(const TomlTable& top, std::type_identity<SpearDef> /*kind*/) {
    top.allow(with_common_keys({"parts"}));
    SpearDef spear;
    for (const TomlTable& part : top.tables("parts", SpearDef::most_parts))
        spear.parts.push_back(read_part(part));
    if (const std::optional<TomlTable> aero = top.table("aero")) {
        aero->allow({"alpha_deg", "lift", "drag", "pitch_moment"});
        spear.aero = read_coefficients(*aero);
    }
    // The body is white, since the parts have colours of their own.
    return {.shape = std::move(spear), .look = {.colour = glm::vec3(1)}};
}

} // namespace updraft
