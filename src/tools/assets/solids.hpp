// Plain shapes that the shipped meshes are put together from.
#pragma once

#include "core/geometry.hpp"
#include "scene/shapes.hpp"

namespace updraft::assets {

// The ball is darker underneath, by `shading`.
Mesh ball(const glm::vec3& centre, const glm::vec3& radius, int bands, int sides, const glm::vec3& colour,
          float shading = 0);
// Makes an open tube, which narrows to `taper` times its radius.
Mesh wire(const glm::vec3& from, const glm::vec3& to, float radius, const glm::vec3& colour, int sides = 3,
          float taper = 1);
Mesh box(const glm::vec3& low, const glm::vec3& high, const glm::vec3& colour);

// Moves the mesh's origin to `foot`, and its z to `axis`.
Mesh stood_on(Mesh mesh, const glm::vec3& foot, const glm::vec3& axis);
// Moves each vertex by noise. Vertices in the same place move alike, so the mesh stays closed.
Mesh roughened(Mesh mesh, float by);
// Gives each triangle its own normal, leaning `softness` of the way back to the smooth one.
Mesh faceted(const Mesh& smooth, float softness);

} // namespace updraft::assets
