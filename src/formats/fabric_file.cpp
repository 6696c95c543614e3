#include "formats/catalogue.hpp"
#include "formats/toml_table.hpp"

#include <updraft/cloth.hpp>
#include <updraft/files.hpp>

namespace updraft {

Fabric load_fabric(std::string_view name_or_file) {
    const TomlTable top = TomlTable::open(find_file(AssetKind::Fabrics, name_or_file), {"fabric"});
    top.allow({"format", "kind", "name", "density_kgm2", "stiffness_npm", "damping_nspm", "shear_share",
               "bending_nm", "tethers", "sheen", "translucency", "strength_n"});
    const Fabric usual;
    Fabric fabric{.name = top.name(),
                  .density_kgm2 = top.number("density_kgm2"),
                  .stiffness_npm = top.number("stiffness_npm", usual.stiffness_npm),
                  .damping_nspm = top.number("damping_nspm", usual.damping_nspm),
                  .shear_share = top.number("shear_share", usual.shear_share),
                  .bending_nm = top.number("bending_nm", usual.bending_nm),
                  .tethers = top.flag("tethers", usual.tethers),
                  .sheen = top.number("sheen", usual.sheen),
                  .translucency = top.number("translucency", usual.translucency)};
    fabric.strength_n = top.number("strength_n", usual.strength_n * fabric.density_kgm2 / usual.density_kgm2);
    top.blame([&] { fabric.check(); });
    return fabric;
}

} // namespace updraft
