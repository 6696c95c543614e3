#include "formats/bodies/kinds.hpp"

namespace updraft {

BodyDef read_shape(const TomlTable& top, std::type_identity<BallDef> /*kind*/) {
    top.allow(with_common_keys({"mass_kg", "diameter_m", "inertia_share", "restitution", "grass_restitution",
                                "rolling_resistance"}));
    const std::optional<TomlTable> aero = top.table("aero");
    if (!aero) throw top.error("aero", "the table [aero] is missing; it needs spin_ratio, lift and drag");
    aero->allow({"spin_ratio", "reynolds", "lift", "drag", "spin_drag"});
    const BallDef usual;
    BallDef ball{
        .mass_kg = top.number("mass_kg"),
        .diameter_m = top.number("diameter_m"),
        .inertia_share = top.number("inertia_share", usual.inertia_share),
        .aero = {.spin_ratio = aero->numbers("spin_ratio"),
                 .reynolds = aero->has("reynolds") ? aero->numbers("reynolds") : std::vector<double>(),
                 .lift = aero->rows("lift"),
                 .drag = aero->rows("drag"),
                 .spin_drag = aero->number("spin_drag", usual.aero.spin_drag)},
        .restitution = top.number("restitution", usual.restitution),
        .grass_restitution = top.number("grass_restitution", usual.grass_restitution),
        .rolling_resistance = top.number("rolling_resistance", usual.rolling_resistance)};
    return {.shape = std::move(ball), .look = {.colour = glm::vec3(1)}};
}

} // namespace updraft
