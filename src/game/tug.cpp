#include "game/tug.hpp"

#include "core/geometry.hpp"
#include "game/held_controls.hpp"

namespace updraft::game {

void Tug::tick(Cloth& cloth) {
    constexpr double pulling_s = 0.6;
    constexpr double force_n = 6;
    const double time_s = static_cast<double>(stretches.size()) * tick_s;
    if (time_s > duration_s) return;
    const ClothDef& def = cloth.def();
    const int column = def.columns / 2;
    const Pull down{(def.rows - 1) * def.columns + column,
                    glm::dvec3(cloth.position_m(column, 0)) - up * (5 * def.height_m), force_n};
    cloth.set_pull(time_s < pulling_s ? std::optional(down) : std::nullopt);
    double length_m = 0;
    for (int row = 1; row < def.rows; ++row)
        length_m += glm::distance(cloth.position_m(column, row), cloth.position_m(column, row - 1));
    stretches.emplace_back(time_s, 100 * (length_m / def.height_m - 1));
}

} // namespace updraft::game
