// Meshes made from numbers, for the asset generator and for bodies whose files name no mesh.
#pragma once

#include "formats/mesh.hpp"

namespace updraft::scene {

// One ring of a turned shape. Rings run so that the outside is on the right, seen with z up.
struct Ring {
    glm::vec2 radius; // The radii along x and y.
    float z;
    glm::vec3 colour{1, 1, 1};
};

Mesh turned_mesh(const std::vector<Ring>& rings, int sides);

} // namespace updraft::scene
