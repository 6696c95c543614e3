#include "scene/landscape.hpp"

#include "scene/changed_ground.hpp"
#include "scene/course_paint.hpp"

#include <algorithm>

namespace updraft::scene {

Landscape::Landscape(std::shared_ptr<const World> world, JobSystem& jobs, const std::optional<Image>& painted,
                     int map_texels)
    : world_(std::move(world)) {
    const Image* colours = painted ? &*painted : nullptr;
    const Region whole = whole_region(*world_, map_texels);
    whole_ = std::make_shared<const GroundMaps>(
        paint_ground(*world_, whole, bake_light(*world_, whole, false, jobs), colours, jobs));
    for (const Region& region : local_regions(*world_, start_region(*world_, map_texels)))
        locals_.push_back(bake_local(region, colours, jobs));
}

Landscape::Landscape(std::shared_ptr<const World> world, const Landscape& before, JobSystem& jobs,
                     const std::optional<Image>& painted)
    : world_(std::move(world)), whole_(before.whole_) {
    const Image* colours = painted ? &*painted : nullptr;
    const Box changed = changed_ground(before.world(), *world_);
    for (const Region& region : local_regions(*world_, before.locals_.front().maps->region)) {
        const auto old = std::ranges::find_if(
            before.locals_, [&](const Local& local) { return local.maps->region == region; });
        locals_.push_back(old == before.locals_.end() ? bake_local(region, colours, jobs)
                                                      : rebake(*old, changed, colours, jobs));
    }
}

Landscape::Local Landscape::bake_local(const Region& region, const Image* painted, JobSystem& jobs) const {
    BakedLight light = bake_light(*world_, region, true, jobs);
    GroundMaps maps = paint_ground(*world_, region, light, painted, jobs);
    paint_course(*world_, maps, jobs);
    return {std::make_shared<const GroundMaps>(std::move(maps)),
            std::make_shared<const Raster<float>>(std::move(light.shadow_top_m))};
}

Landscape::Local Landscape::rebake(const Local& before, const Box& changed, const Image* painted,
                                   JobSystem& jobs) const {
    // The fringe lies a little beyond what has changed. A wider rim is baked and dropped, for the trees and
    // the slopes that shade the rest.
    constexpr double beyond_change_m = 6;
    constexpr int rim = 96;
    const Region& all = before.maps->region;
    if (!changed.overlaps({all.corner_m - beyond_change_m, all.corner_m + all.size_m + beyond_change_m}))
        return before;
    const glm::ivec2 first = all.nearest_texel(changed.low_m - beyond_change_m);
    const glm::ivec2 last = all.nearest_texel(changed.high_m + beyond_change_m);
    const int side = std::min(std::max(last.x - first.x, last.y - first.y) + 2 * rim + 4, all.texels);
    // The broad shades are worked out at every fourth texel.
    const glm::ivec2 corner = glm::clamp((first - rim) / 4 * 4, 0, all.texels - side);
    const Region part{all.corner_m + glm::dvec2(corner) * all.texel_m(),
                      all.texel_m() * static_cast<double>(side), side};
    const std::shared_ptr<const GroundMaps> patch = bake_local(part, painted, jobs).maps;

    GroundMaps maps = *before.maps;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) {
            // The hills' shadows stay as they are.
            maps.colour.at(x, y) = {glm::u8vec3(patch->colour.at(x - corner.x, y - corner.y)),
                                    maps.colour.at(x, y).a};
            maps.weights.at(x, y) = patch->weights.at(x - corner.x, y - corner.y);
            maps.light.at(x, y) = patch->light.at(x - corner.x, y - corner.y);
        }
    return {std::make_shared<const GroundMaps>(std::move(maps)), before.shadow_top_m};
}

const Landscape::Local* Landscape::local_over(const glm::dvec2& low_m, const glm::dvec2& high_m) const {
    const auto found = std::ranges::find_if(
        locals_, [&](const Local& local) { return local.maps->region.contains(low_m, high_m); });
    return found == locals_.end() ? nullptr : &*found;
}

const std::shared_ptr<const GroundMaps>& Landscape::maps_over(const glm::dvec2& low_m,
                                                              const glm::dvec2& high_m) const {
    const Local* local = local_over(low_m, high_m);
    return local != nullptr ? local->maps : whole_;
}

double Landscape::visibility_m() const {
    const glm::dvec2 size_m = world_->terrain().size_m();
    return std::clamp(1.6 * std::max(size_m.x, size_m.y), 1600.0, 30000.0);
}

float Landscape::sunlight(const glm::dvec3& position_m) const {
    const Local* local = local_over(position_m, position_m);
    if (local == nullptr) return 1;
    const glm::ivec2 texel = local->maps->region.nearest_texel(position_m);
    return glm::smoothstep(-1.5F, 0.5F,
                           static_cast<float>(position_m.z) - local->shadow_top_m->at(texel.x, texel.y));
}

Landscape::Texel Landscape::texel_at(const glm::dvec2& place_m) const {
    const GroundMaps& maps = *maps_over(place_m, place_m);
    const bool is_local = &maps != whole_.get();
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
