#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace updraft::ui {

void cloth_section(const Context& context) {
    if (!section("Cloth", false) || context.game.sandbox().cloths().empty()) return;
    Fabric fabric = context.game.sandbox().cloths().front().cloth.def().fabric;
    const auto k =
        number_row(context, {"k", Fabric::stiffness_range, 5, 10000, "Stiffness of the springs (N/m)", true},
                   fabric.stiffness_npm);
    const auto c =
        number_row(context, {"c", Fabric::damping_range, 0.002, 20, "Damping of the springs (N s/m)", true},
                   fabric.damping_nspm);
    if (!k && !c) return;
    fabric.stiffness_npm = k.value_or(fabric.stiffness_npm);
    fabric.damping_nspm = c.value_or(fabric.damping_nspm);
    context.send(game::TuneFabric{fabric});
}

} // namespace updraft::ui
