// What a cloth's definition may hold, and the poles that it implies.

#include "core/geometry.hpp"

#include <updraft/cloth.hpp>
#include <updraft/error.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace updraft {

void Fabric::check() const {
    density_range.check(density_kgm2, "density_kgm2");
    stiffness_range.check(stiffness_npm, "stiffness_npm");
    damping_range.check(damping_nspm, "damping_nspm");
    Range{0, 1, ""}.check(shear_share, "shear_share");
    Range{0, 1, "N m"}.check(bending_nm, "bending_nm");
    Range{0, 1, ""}.check(sheen, "sheen");
    Range{0, 1, ""}.check(translucency, "translucency");
    strength_range.check(strength_n, "strength_n");
}

void ClothDef::check() const {
    fabric.check();
    size_range.check(length_m, "a cloth's length");
    size_range.check(height_m, "a cloth's height");
    Range{height_m, 200, "m"}.check(top_m, "a cloth's top");
    for (int axis = 0; axis < 3; ++axis) Range{-2e6, 2e6, "m"}.check(foot_m[axis], "a cloth's foot");
    parameter("heading").range.check(heading_deg, "a cloth's heading");
    grid_range.check(columns, "a cloth's columns");
    grid_range.check(rows, "a cloth's rows");
    if (rig == Rig::Windsock && (rows < 12 || rows % 4 != 0))
        throw InputError("a windsock's rows must be a multiple of 4, and at least 12");
}

void ClothDef::fit_grid() {
    size_range.check(length_m, "a cloth's length");
    size_range.check(height_m, "a cloth's height");
    if (rig == Rig::Windsock) return;
    const double longer = std::sqrt(length_m / height_m / 1.5);
    // With fewer than four points across, a ribbon could not curl.
    const auto side = [](double points) {
        return static_cast<int>(std::clamp(std::round(points), 4.0, grid_range.max));
    };
    columns = side(columns * longer);
    rows = side(rows / longer);
}

void ParticleWind::check() const {
    count_range.check(count, "the number of particles");
    fade_range.check(fade, "the spread's fading factor");
    limit_range.check(limit, "the spread's limit");
}

std::vector<Pole> poles_of(const ClothDef& def) {
    if (def.rig == Rig::None) return {};
    const double radius_m = 0.012 + 0.004 * def.top_m;
    if (def.rig == Rig::Windsock) return {{{0, 0}, def.top_m - def.height_m, radius_m}};
    const double top_m = def.top_m + 0.08;
    if (def.rig == Rig::Flag) return {{{0, 0}, top_m, radius_m}};
    // A curtain hangs clear of its poles.
    const double gap_m = def.rig == Rig::Curtain ? radius_m + 0.06 : 0;
    const glm::dvec2 along = direction_of(def.heading_deg);
    return {{along * -gap_m, top_m, radius_m}, {along * (def.length_m + gap_m), top_m, radius_m}};
}

} // namespace updraft
