#include "tools/assets/sculpt.hpp"

#include "core/geometry.hpp"

#include <glm/mat3x3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace updraft::assets {
namespace {

double smooth_min(double first, double second, double width) {
    const double overlap = std::max(width - std::abs(first - second), 0.0) / width;
    return std::min(first, second) - overlap * overlap * width / 4;
}

// One vertex in each cell that the surface crosses, and one quad across each edge that it cuts.
class SurfaceNet {
public:
    SurfaceNet(const Shape& shape, const glm::dvec3& low_m, double cell_m)
        : shape_(shape), low_m_(low_m), cell_m_(cell_m) {}

    void add_edges_from(const glm::ivec3& point) {
        const double here_m = distance_m(point);
        if (std::abs(here_m) > 3 * cell_m_) return;
        const std::array<glm::ivec3, 3> steps{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
        for (int axis = 0; axis < 3; ++axis) {
            if ((here_m < 0) == (distance_m(point + steps.at(axis)) < 0)) continue;
            const glm::ivec3 first = steps.at((axis + 1) % 3);
            const glm::ivec3 second = steps.at((axis + 2) % 3);
            std::array corners{vertex(point - first - second), vertex(point - second), vertex(point),
                               vertex(point - first)};
            if (here_m >= 0) std::swap(corners[1], corners[3]);
            for (const int corner : {0, 1, 2, 0, 2, 3}) mesh.indices.push_back(corners.at(corner));
        }
    }

    Mesh mesh;

private:
    double distance_m(const glm::ivec3& point) const { return shape_(low_m_ + glm::dvec3(point) * cell_m_); }

    std::uint32_t vertex(const glm::ivec3& cell) {
        const auto [entry, is_new] = vertices_.try_emplace({cell.x, cell.y, cell.z}, mesh.vertices.size());
        if (is_new) {
            const glm::dvec3 point_m = onto_surface_m(shape_, low_m_ + (glm::dvec3(cell) + 0.5) * cell_m_);
            mesh.vertices.push_back({.position = point_m, .normal = normal_of(shape_, point_m)});
        }
        return entry->second;
    }

    const Shape& shape_;
    glm::dvec3 low_m_;
    double cell_m_;
    std::map<std::array<int, 3>, std::uint32_t> vertices_;
};

} // namespace

Shape cone(const glm::dvec3& from_m, double from_radius_m, const glm::dvec3& to_m, double to_radius_m) {
    return [=](const glm::dvec3& point_m) {
        const glm::dvec3 nearest_m = nearest_on_segment(from_m, to_m, point_m);
        const double share = glm::distance(from_m, nearest_m) / glm::distance(from_m, to_m);
        return glm::distance(point_m, nearest_m) - std::lerp(from_radius_m, to_radius_m, share);
    };
}

Shape ellipsoid(const glm::dvec3& centre_m, const glm::dvec3& radii_m) {
    return [=](const glm::dvec3& point_m) {
        const glm::dvec3 scaled = (point_m - centre_m) / radii_m + 1e-9;
        return (glm::length(scaled) - 1) * glm::length(scaled) / glm::length(scaled / radii_m);
    };
}

Shape joined(double fillet_m, std::vector<Shape> parts) {
    return [fillet_m, parts = std::move(parts)](const glm::dvec3& point_m) {
        double distance_m = 1e9;
        for (const Shape& part : parts) distance_m = smooth_min(distance_m, part(point_m), fillet_m);
        return distance_m;
    };
}

Shape cut(Shape shape, const glm::dvec3& plane_m, const glm::dvec3& outward, double rounding_m) {
    return [=, shape = std::move(shape)](const glm::dvec3& point_m) {
        return -smooth_min(-shape(point_m), glm::dot(plane_m - point_m, glm::normalize(outward)), rounding_m);
    };
}

Shape symmetric(Shape shape) {
    return [shape = std::move(shape)](const glm::dvec3& point_m) {
        return shape({std::abs(point_m.x), point_m.y, point_m.z});
    };
}

Shape stretched(Shape shape, const glm::dvec3& factors) {
    return
        [factors, shape = std::move(shape)](const glm::dvec3& point_m) { return shape(point_m / factors); };
}

glm::dvec3 normal_of(const Shape& shape, const glm::dvec3& point_m) {
    const glm::dmat3 steps_m(0.002);
    glm::dvec3 slope;
    for (int axis = 0; axis < 3; ++axis)
        slope[axis] = shape(point_m + steps_m[axis]) - shape(point_m - steps_m[axis]);
    return unit_or(slope, up);
}

glm::dvec3 onto_surface_m(const Shape& shape, glm::dvec3 point_m) {
    for (int step = 0; step < 6; ++step) point_m -= normal_of(shape, point_m) * (0.8 * shape(point_m));
    return point_m;
}

Mesh mesh_of(const Shape& shape, const glm::dvec3& low_m, const glm::dvec3& high_m, double cell_m) {
    SurfaceNet net(shape, low_m, cell_m);
    const glm::ivec3 last = glm::ceil((high_m - low_m) / cell_m);
    for (int z = 0; z <= last.z; ++z)
        for (int y = 0; y <= last.y; ++y)
            for (int x = 0; x <= last.x; ++x) net.add_edges_from({x, y, z});
    return std::move(net.mesh);
}

} // namespace updraft::assets
