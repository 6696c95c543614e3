// A world with its colours and light baked, ready to draw.
#pragma once

#include "scene/ground_colours.hpp"

#include <optional>

namespace updraft::scene {

class Landscape {
public:
    // `painted` is the world's own colour map, if it has one.
    Landscape(std::shared_ptr<const World> world, JobSystem& jobs, const std::optional<Image>& painted = {});

    const World& world() const { return *world_; }
    // Beyond this, all is haze.
    double visibility_m() const;

    // The whole map, and for a large one, a finer map of the ground around the start.
    const std::shared_ptr<const GroundMaps>& whole() const { return whole_; }
    const std::shared_ptr<const GroundMaps>& local() const { return local_; }

    // 0 in a hill's shadow and 1 in the sun.
    float sunlight(const glm::dvec3& position_m) const;
    // As baked, with its light.
    glm::vec3 ground_colour(const glm::dvec2& place_m) const;

private:
    const GroundMaps& finest() const { return local_ ? *local_ : *whole_; }

    std::shared_ptr<const World> world_;
    std::shared_ptr<const GroundMaps> whole_;
    std::shared_ptr<const GroundMaps> local_; // May be null.
    Raster<float> shadow_top_m_;
};

} // namespace updraft::scene
