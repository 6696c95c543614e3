// One player's meshes, bound to the bones.
#pragma once

#include "scene/model.hpp"
#include "scene/thrower/skeleton.hpp"

#include <glm/mat4x4.hpp>

#include <array>
#include <span>
#include <vector>

namespace updraft::scene {

class Skin {
public:
    // Throws InputError if a shipped mesh is bad.
    Skin(int player, ModelCache& models);

    // `placing` takes the figure's space to the scene's, and may mirror it.
    Mesh whole(const bones::Skeleton& skeleton, const glm::mat4& placing) const {
        return deformed(skeleton, placing, rest_.vertices.size(), rest_.indices.size());
    }
    Mesh throwing_arm(const bones::Skeleton& skeleton, const glm::mat4& placing) const {
        return deformed(skeleton, placing, arm_vertex_count_, arm_index_count_);
    }

private:
    struct Weight {
        float share;
        int bone;
    };
    using Weights = std::array<Weight, 3>;

    // `softness_m` is how gradually one bone gives way to the next.
    void attach(Mesh part, const glm::vec3& colour, std::span<const int> near_bones, double softness_m);
    Mesh deformed(const bones::Skeleton& skeleton, const glm::mat4& placing, std::size_t vertex_count,
                  std::size_t index_count) const;

    Mesh rest_; // The throwing arm comes first.
    std::vector<Weights> weights_;
    std::size_t arm_vertex_count_ = 0;
    std::size_t arm_index_count_ = 0;
};

} // namespace updraft::scene
