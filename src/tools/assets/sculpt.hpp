// Smooth shapes, as signed distances that are negative inside, and their meshes.
#pragma once

#include "formats/mesh.hpp"

#include <functional>
#include <vector>

namespace updraft::assets {

using Shape = std::function<double(const glm::dvec3& point_m)>;

// Makes a cone with round ends.
Shape cone(const glm::dvec3& from_m, double from_radius_m, const glm::dvec3& to_m, double to_radius_m);
Shape ellipsoid(const glm::dvec3& centre_m, const glm::dvec3& radii_m);
// The creases between the parts are filled to about this width.
Shape joined(double fillet_m, std::vector<Shape> parts);
// Keeps the part of the shape that lies behind a plane, with a slightly rounded edge.
Shape cut(Shape shape, const glm::dvec3& plane_m, const glm::dvec3& outward, double rounding_m = 0.008);
// Keeps the right half of the shape, and adds its mirror image.
Shape symmetric(Shape shape);
Shape stretched(Shape shape, const glm::dvec3& factors);

glm::dvec3 normal_of(const Shape& shape, const glm::dvec3& point_m);
glm::dvec3 onto_surface_m(const Shape& shape, glm::dvec3 point_m);
// Meshes the shape by surface nets. The shape must lie inside the box.
Mesh mesh_of(const Shape& shape, const glm::dvec3& low_m, const glm::dvec3& high_m, double cell_m);

} // namespace updraft::assets
