#pragma once

#include "physics/contact/plane.hpp"

namespace updraft {

class LevelGrass final : public Surroundings {
public:
    double height_m(const glm::dvec2& /*place_m*/) const override { return 0; }

    std::optional<Contact> sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                 double radius_m) const override {
        return sweep_plane({{0, 0, 0}, {0, 0, 1}}, from_m, to_m, radius_m);
    }

    bool is_clear(const glm::dvec3& centre_m, double radius_m) const override {
        return centre_m.z > radius_m;
    }

    bool is_level() const override { return true; }

    std::optional<SurfacePlane> bounding_plane(const glm::dvec3& /*centre_m*/,
                                               double /*radius_m*/) const override {
        return SurfacePlane{{0, 0, 0}, {0, 0, 1}};
    }
};

} // namespace updraft
