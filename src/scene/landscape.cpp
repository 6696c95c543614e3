#include "scene/landscape.hpp"

#include "world/land_cover.hpp"

#include <algorithm>

namespace updraft::scene {

Landscape::Landscape(std::shared_ptr<const World> world, JobSystem& jobs, const std::optional<Image>& painted)
    : world_(std::move(world)) {
    const WorldDef& def = world_->def();

    const auto bake = [&](const Region& region) {
        BakedLight light = bake_light(*world_, region, jobs);
        auto maps = std::make_shared<const GroundMaps>(
            paint_ground(*world_, region, light, painted ? &*painted : nullptr, jobs));
        shadow_top_m_ = std::move(light.shadow_top_m);
        return maps;
    };

    const glm::dvec2 size_m = world_->terrain().size_m();
    const double local_m = 2 * Scatter::reach_m;
    const bool is_large = std::max(size_m.x, size_m.y) > local_m;
    const bool is_small = std::max(size_m.x, size_m.y) < Scatter::reach_m;
    whole_ = bake({-size_m / 2.0, size_m, is_large || is_small ? 1024 : 2048});
    if (is_large || is_small) local_ = bake({def.start_m - Scatter::reach_m, glm::dvec2(local_m), 2048});
}

double Landscape::visibility_m() const {
    const glm::dvec2 size_m = world_->terrain().size_m();
    return std::clamp(1.6 * std::max(size_m.x, size_m.y), 1600.0, 30000.0);
}

float Landscape::sunlight(const glm::dvec3& position_m) const {
    const Region& region = finest().region;
    if (!region.contains(position_m, position_m)) return 1;
    const glm::ivec2 texel = region.nearest_texel(position_m);
    return glm::smoothstep(-1.5F, 0.5F,
                           static_cast<float>(position_m.z) - shadow_top_m_.at(texel.x, texel.y));
}

glm::vec3 Landscape::ground_colour(const glm::dvec2& place_m) const {
    const GroundMaps& maps = finest().region.contains(place_m, place_m) ? finest() : *whole_;
    const glm::ivec2 texel = maps.region.nearest_texel(place_m);
    return glm::vec3(maps.colour.at(texel.x, texel.y)) / 255.0F;
}

} // namespace updraft::scene
