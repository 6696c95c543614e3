#include "scene/vegetation.hpp"

#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "core/random.hpp"
#include "formats/names.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace updraft::scene {
namespace {

glm::vec2 turn_of(double angle_deg) { return direction_of(angle_deg); }

// Bending grows with the wind's pressure, and levels off in a gale.
glm::vec2 lean_in(const glm::dvec3& wind_mps, double most) {
    const glm::dvec2 pressure = glm::dvec2(wind_mps) * glm::length(wind_mps) / 150.0;
    return pressure * (most / (1 + glm::length(pressure)));
}

// Tufts are only decoration. They come from a hash of the place, so they need no storage.
Batch tufts_near(const FrameView& frame, ModelCache& models, const Scene& scene) {
    constexpr double spacing_m = 0.6;
    const World& world = scene.landscape->world();
    const glm::dvec3& eye_m = scene.camera.eye_m();
    const double range_m = scene.quality.tuft_range_m;
    Batch batch{models.named("tuft"), {}};
    if (eye_m.z - world.height_m(eye_m) > range_m) return batch;

    const glm::vec2 lean =
        lean_in(frame.game.sandbox().wind_at_mps({eye_m.x, eye_m.y, world.height_m(eye_m) + 2}), 1.6);
    const glm::ivec2 first = glm::floor((glm::dvec2(eye_m) - range_m) / spacing_m);
    const glm::ivec2 last = glm::ceil((glm::dvec2(eye_m) + range_m) / spacing_m);
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column) {
            const glm::dvec2 place_m =
                (glm::dvec2(column, row) +
                 0.5 * glm::dvec2(lattice_noise(column, row, 1), lattice_noise(column, row, 2))) *
                spacing_m;
            if (glm::distance(place_m, glm::dvec2(eye_m)) > range_m ||
                !scene.camera.sees({place_m, eye_m.z}, {0.4, 0.4, range_m / 4}))
                continue;
            const Surface surface = world.surface(place_m);
            const float luck = lattice_noise(column, row, 3);
            const bool is_mown_tuft = surface == Surface::Grass && scene.quality.level != QualityLevel::Low &&
                                      luck > smooth_noise(place_m / 3.0, 4);
            if (surface != Surface::Rough && !is_mown_tuft) continue;
            const glm::dvec3 foot_m(place_m, world.height_m(place_m));
            // Plants sink into the ground with distance, so none pops up.
            const double growth = 1 - glm::smoothstep(0.6, 1.0, scene.camera.distance_m(foot_m) / range_m);
            const double size_m =
                growth * (surface == Surface::Rough ? 0.3 : 0.1) * (1 + 0.35 * lattice_noise(column, row, 5));
            const auto flutter = static_cast<float>(
                1 + 0.5 * std::sin(3.1 * scene.time_s + 0.8 * place_m.x + 0.5 * place_m.y));
            if (growth > 0 && scene.camera.sees(foot_m, glm::dvec3(size_m)))
                batch.instances.push_back({scene.camera.relative_m(foot_m), static_cast<float>(size_m),
                                           turn_of(900 * luck), lean * flutter,
                                           scene.landscape->ground_colour(place_m), -1});
        }
    return batch;
}

} // namespace

Vegetation::Vegetation(const Landscape& landscape) {
    Random random(1);
    for (const Prop& prop : landscape.world().def().props) {
        const glm::dvec3 foot_m(prop.place_m, landscape.world().terrain().height_m(prop.place_m));
        const double warmth = !is_tree(prop.kind) ? 0
                                                  : std::pow(random.uniform(), 4) *
                                                        (prop.kind == Prop::Kind::Oak ? 0.75 : 0.25);
        const glm::vec3 tint =
            glm::dvec3(1 + warmth, 1 + 0.12 * warmth, 1 - 0.2 * warmth) * random.uniform(0.85, 1.12);
        props_.push_back({prop.kind,
                          foot_m,
                          {{},
                           static_cast<float>(prop.size_m),
                           turn_of(random.uniform(0, 360)),
                           {},
                           tint,
                           landscape.sunlight(foot_m + up * (0.6 * prop.size_m))}});
    }
}

void Vegetation::add_to(const FrameView& frame, Horizon& horizon, ModelCache& models, Scene& scene) const {
    const Camera& camera = scene.camera;
    scene.batches.push_back(tufts_near(frame, models, scene));
    const std::size_t first = scene.batches.size();
    for (const char* detail : {"", "-far"})
        for (const std::string& name : prop_names) scene.batches.push_back({models.named(name + detail), {}});

    for (const Planted& prop : props_) {
        const double size_m = prop.instance.size_m;
        const glm::dvec3 middle_m = prop.foot_m + up * (size_m / 2);
        if (!camera.sees(middle_m, glm::dvec3(0.55 * size_m))) continue;
        const double size_px = size_m / camera.pixel_m(camera.distance_m(middle_m));
        if (size_px < scene.quality.least_prop_px || horizon.hides(prop.foot_m + up * size_m, size_m / 2))
            continue;

        const bool is_fine = size_px * (is_tree(prop.kind) ? 1 : 3) > scene.quality.fine_prop_px;
        Instance instance = prop.instance;
        instance.position_m = camera.relative_m(prop.foot_m);
        if (is_fine && is_tree(prop.kind))
            instance.lean = lean_in(frame.game.sandbox().wind_at_mps(middle_m), 0.09);
        scene.batches[first + (is_fine ? 0 : prop_names.size()) + static_cast<std::size_t>(prop.kind)]
            .instances.push_back(instance);
    }
    for (std::size_t i = first; i < scene.batches.size(); ++i)
        std::ranges::sort(scene.batches[i].instances, {}, [](const Instance& instance) {
            return glm::dot(instance.position_m, instance.position_m);
        });
}

} // namespace updraft::scene
