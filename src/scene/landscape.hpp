// A world with its colours and light baked, ready to draw.
#pragma once

#include "scene/ground_colours.hpp"
#include "scene/map_regions.hpp"
#include "world/areas.hpp"

#include <optional>
#include <vector>

namespace updraft::scene {

class Landscape {
public:
    // `painted` is the world's own colour map, if it has one.
    Landscape(std::shared_ptr<const World> world, JobSystem& jobs, const std::optional<Image>& painted = {},
              int map_texels = usual_map_texels);
    // For an edit of the course in `before`. Only the ground that has changed is baked again.
    Landscape(std::shared_ptr<const World> world, const Landscape& before, JobSystem& jobs,
              const std::optional<Image>& painted);

    const World& world() const { return *world_; }
    // Beyond this, all is haze.
    double visibility_m() const;

    // The whole terrain is repeated beyond its edges, so its map has neither props' shadows nor the course.
    const std::shared_ptr<const GroundMaps>& whole() const { return whole_; }
    // The finer maps, around the start and around holes far from it, have both. This gives one that holds all
    // of a rectangle, or else the whole terrain's.
    const std::shared_ptr<const GroundMaps>& maps_over(const glm::dvec2& low_m,
                                                       const glm::dvec2& high_m) const;

    // 0 in a hill's shadow and 1 in the sun.
    float sunlight(const glm::dvec3& position_m) const;

    struct Ground {
        glm::vec3 colour;  // Unlit.
        glm::vec4 weights; // As in GroundMaps.
        float sunlight;    // 1 on level ground in the sun.
    };
    Ground ground_at(const glm::dvec2& place_m, bool with_prop_shadows) const;
    // Unlit, and blended between texels.
    glm::vec3 smooth_colour(const glm::dvec2& place_m) const;

private:
    struct Texel {
        const GroundMaps& maps;
        glm::dvec2 at;
    };
    struct Local {
        std::shared_ptr<const GroundMaps> maps;
        std::shared_ptr<const Raster<float>> shadow_top_m;
    };

    Local bake_local(const Region& region, const Image* painted, JobSystem& jobs) const;
    Local rebake(const Local& before, const Box& changed, const Image* painted, JobSystem& jobs) const;
    const Local* local_over(const glm::dvec2& low_m, const glm::dvec2& high_m) const;
    Texel texel_at(const glm::dvec2& place_m) const;

    std::shared_ptr<const World> world_;
    std::shared_ptr<const GroundMaps> whole_;
    std::vector<Local> locals_; // The start's is first.
};

} // namespace updraft::scene
