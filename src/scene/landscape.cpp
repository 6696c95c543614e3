#include "scene/landscape.hpp"

#include "scene/changed_ground.hpp"
#include "scene/course_paint.hpp"
#include "world/land_cover.hpp"

#include <algorithm>

namespace updraft::scene {

Landscape::Landscape(std::shared_ptr<const World> world, JobSystem& jobs, const std::optional<Image>& painted)
    : world_(std::move(world)) {
    const auto bake = [&](const Region& region, bool is_local) {
        BakedLight light = bake_light(*world_, region, is_local, jobs);
        GroundMaps maps = paint_ground(*world_, region, light, painted ? &*painted : nullptr, jobs);
        if (is_local) paint_course(*world_, maps, jobs);
        shadow_top_m_ = std::make_shared<const Raster<float>>(std::move(light.shadow_top_m));
        return std::make_shared<const GroundMaps>(std::move(maps));
    };

    const glm::dvec2 size_m = world_->terrain().size_m();
    const double side_m = std::max(size_m.x, size_m.y);
    const bool is_all_local = side_m >= Scatter::reach_m && side_m <= 2 * Scatter::reach_m;
    whole_ = bake({-size_m / 2.0, size_m, is_all_local ? 512 : 1024}, false);
    local_ = bake(is_all_local ? Region{-size_m / 2.0, size_m, 2048}
                               : Region{world_->def().start_m - Scatter::reach_m,
                                        glm::dvec2(2 * Scatter::reach_m), 2048},
                  true);
}

Landscape::Landscape(std::shared_ptr<const World> world, const Landscape& before, JobSystem& jobs,
                     const std::optional<Image>& painted)
    : world_(std::move(world)), whole_(before.whole_), local_(before.local_),
      shadow_top_m_(before.shadow_top_m_) {
    const Box changed = changed_ground(before.world(), *world_);
    if (changed.is_empty()) return;
    // The fringe lies a little beyond what has changed. A wider rim is baked and dropped, for the trees and
    // the slopes that shade the rest.
    constexpr double beyond_change_m = 6;
    constexpr int rim = 96;
    const Region& all = local_->region;
    const glm::ivec2 first = all.nearest_texel(changed.low_m - beyond_change_m);
    const glm::ivec2 last = all.nearest_texel(changed.high_m + beyond_change_m);
    const int side = std::min(std::max(last.x - first.x, last.y - first.y) + 2 * rim + 4, all.texels);
    // The broad shades are worked out at every fourth texel.
    const glm::ivec2 corner = glm::clamp((first - rim) / 4 * 4, 0, all.texels - side);
    const Region part{all.corner_m + glm::dvec2(corner) * all.texel_m(),
                      all.texel_m() * static_cast<double>(side), side};
    GroundMaps patch = paint_ground(*world_, part, bake_light(*world_, part, true, jobs),
                                    painted ? &*painted : nullptr, jobs);
    paint_course(*world_, patch, jobs);

    GroundMaps maps = *local_;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) {
            // The hills' shadows stay as they are.
            maps.colour.at(x, y) = {glm::u8vec3(patch.colour.at(x - corner.x, y - corner.y)),
                                    maps.colour.at(x, y).a};
            maps.weights.at(x, y) = patch.weights.at(x - corner.x, y - corner.y);
            maps.light.at(x, y) = patch.light.at(x - corner.x, y - corner.y);
        }
    local_ = std::make_shared<const GroundMaps>(std::move(maps));
}

double Landscape::visibility_m() const {
    const glm::dvec2 size_m = world_->terrain().size_m();
    return std::clamp(1.6 * std::max(size_m.x, size_m.y), 1600.0, 30000.0);
}

float Landscape::sunlight(const glm::dvec3& position_m) const {
    const Region& region = local_->region;
    if (!region.contains(position_m, position_m)) return 1;
    const glm::ivec2 texel = region.nearest_texel(position_m);
    return glm::smoothstep(-1.5F, 0.5F,
                           static_cast<float>(position_m.z) - shadow_top_m_->at(texel.x, texel.y));
}

Landscape::Texel Landscape::texel_at(const glm::dvec2& place_m) const {
    const bool is_local = local_->region.contains(place_m, place_m);
    const GroundMaps& maps = is_local ? *local_ : *whole_;
    const glm::dvec2 share = (place_m - maps.region.corner_m) / maps.region.size_m;
    // Beyond its edges the terrain is its own mirror image.
    const glm::dvec2 folded = is_local ? share : 1.0 - glm::abs(1.0 - glm::mod(share, 2.0));
    const double texels = maps.region.texels;
    return {maps, glm::clamp(folded * texels - 0.5, 0.0, texels - 1.001)};
}

Landscape::Ground Landscape::ground_at(const glm::dvec2& place_m, bool with_prop_shadows) const {
    const auto [maps, at] = texel_at(place_m);
    const glm::ivec2 nearest = glm::round(at);
    const std::size_t texel = static_cast<std::size_t>(nearest.y) * maps.region.texels + nearest.x;
    return {glm::vec3(maps.colour.pixels[texel]) / 255.0F, glm::vec4(maps.weights.pixels[texel]) / 255.0F,
            maps.sunlight(texel, with_prop_shadows) / std::max(maps.sun_direction.z, 0.05F)};
}

glm::vec3 Landscape::smooth_colour(const glm::dvec2& place_m) const {
    const Texel texel = texel_at(place_m);
    const glm::ivec2 low = texel.at;
    const glm::vec2 within = glm::fract(texel.at);
    const auto row = [&](int y) {
        return glm::mix(glm::vec3(texel.maps.colour.at(low.x, y)),
                        glm::vec3(texel.maps.colour.at(low.x + 1, y)), within.x);
    };
    return glm::mix(row(low.y), row(low.y + 1), within.y) / 255.0F;
}

} // namespace updraft::scene
