// Keeps a cloth out of its surroundings. Every few steps each vertex is swept ahead, and the plane that it
// would meet stands for the obstacle until the next sweep.
#pragma once

#include "physics/cloth/sheet.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace updraft::cloth {

class Obstacles {
public:
    explicit Obstacles(const Mesh& mesh) : planes_(mesh.vertices.size()) {}

    // Sweeps if `interval_s` has passed, or an obstacle is moving. Returns whether the planes have changed.
    // The cloth's own `poles` are left to the kernel.
    bool update(const Sheet& sheet, std::span<const Pole> poles, const Surroundings& surroundings,
                double dt_s, double interval_s);
    void solve(Sheet& sheet, float dt_s);
    void archive(Archive& archive);

private:
    struct Plane {
        int vertex = 0;
        glm::vec3 point_m{};
        glm::vec3 normal{};
        glm::vec3 velocity_mps{};

        bool operator==(const Plane&) const = default;
    };

    std::vector<Plane> planes_; // The list keeps its size, so that a step allocates nothing.
    std::uint32_t count_ = 0;
    double next_in_s_ = 0;
};

} // namespace updraft::cloth
