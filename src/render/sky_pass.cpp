#include "render/sky_pass.hpp"

#include "core/geometry.hpp"
#include "scene/shapes.hpp"

namespace updraft::render {
namespace {

// The rings run from the top down, so that the dome faces inward, and crowd where the colour changes fastest.
// Below the horizon the sky is one colour, which the frame is cleared to.
Mesh dome_mesh() {
    std::vector<scene::Ring> rings;
    for (const double elevation_deg : {90, 78, 67, 57, 48, 40, 33, 27, 22, 17, 13, 9, 6, 3, 0})
        rings.push_back({glm::vec2(static_cast<float>(cos_deg(elevation_deg))),
                         static_cast<float>(sin_deg(elevation_deg))});
    return scene::turned_mesh(rings, 40);
}

} // namespace

SkyPass::SkyPass()
    : program_("sky.vert", "sky.frag", {"cloud_map"}),
      clouds_(shipped_texture("clouds.png"), {.repeats = true, .last_level = 0}), dome_(dome_mesh()) {}

void SkyPass::draw(DrawCount& count) const {
    program_.use();
    clouds_.bind(0);
    dome_.draw(count);
}

} // namespace updraft::render
