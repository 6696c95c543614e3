// Trees, shrubs and boulders, as batches of instances for each of a scene's views.
#pragma once

#include "scene/scene.hpp"
#include "scene/snapshot.hpp"

namespace updraft::scene {

// Returns a plant's lean as a share of its size. It grows with the wind, and levels off in a gale.
glm::vec2 lean_in(const glm::dvec3& wind_mps, double most);

class Vegetation {
public:
    // The first five are those of `TreeSpecies`, in its order.
    enum class Species { Oak, Birch, Maple, Spruce, Larch, Shrub, Azalea, Boulder };

    explicit Vegetation(const Landscape& landscape);

    void add_to(const Snapshot& snapshot, Horizon& horizon, ModelCache& models, Scene& scene) const;

private:
    struct Planted {
        Species species;
        std::optional<Prop> prop; // Shrubs are only decoration.
        glm::dvec3 foot_m;
        Instance instance;
    };

    static Instance instance_now(const Planted& plant, const Snapshot& snapshot, const Camera& camera);

    std::vector<Planted> plants_;
};

} // namespace updraft::scene
