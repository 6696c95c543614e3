// What the hills hide from one eye. A software renderer pays for every triangle, seen or not.
#pragma once

#include <updraft/terrain.hpp>

#include <array>

namespace updraft::scene {

class Horizon {
public:
    Horizon(const Terrain& terrain, const glm::dvec3& eye_m, double far_m);

    // Returns true if nearer ground surely covers all of an upright cylinder with this top.
    bool hides(const glm::dvec3& top_m, double radius_m);

private:
    static constexpr int ray_count = 256;
    static constexpr int step_count = 64;
    // A ray holds, for each distance, the steepest slope from the eye to any ground before it.
    using Ray = std::array<float, step_count>;

    // A ray is cast when it is first needed, so only the rays in view cost anything.
    const Ray& ray(int index);

    const Terrain& terrain_;
    glm::dvec3 eye_m_;
    std::array<double, step_count> distances_m_{};
    std::vector<std::optional<Ray>> rays_;
};

} // namespace updraft::scene
