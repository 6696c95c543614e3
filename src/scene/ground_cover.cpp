// Grass, ferns and flowers near the eye. They are only decoration, and come from a hash of the place, so they
// need no storage.
#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "scene/furniture.hpp"
#include "scene/layers.hpp"
#include "scene/vegetation.hpp"

#include <array>
#include <optional>
#include <span>

namespace updraft::scene {
namespace {

enum class Herb { Tuft, Fern, Daisies, Harebells };
constexpr std::array herb_names{"nature/tuft", "nature/fern", "nature/daisies", "nature/harebells"};

constexpr double herb_spacing_m = 0.6;
constexpr int herbs_across_plot = 5; // A plot is culled as one, and has one wind.

struct Sprig {
    Herb herb;
    double size_m;
};

std::optional<Sprig> sprig_at(const glm::dvec2& place_m, const glm::vec4& weights, float luck, bool is_fine) {
    const float patchiness = smooth_noise(place_m / 5.0, 4);
    if (weights[1] > 0.6F) {
        if (luck > 0.97F - 0.3F * patchiness) return Sprig{Herb::Fern, 0.42};
        if (luck < -0.94F - 0.2F * patchiness)
            return Sprig{patchiness < -0.45F ? Herb::Harebells : Herb::Daisies, 0.3};
        return Sprig{Herb::Tuft, 0.3};
    }
    if (weights[0] + weights[1] < 0.9F) return std::nullopt;
    if (luck < -1.04F - 0.12F * patchiness) return Sprig{Herb::Daisies, 0.13};
    return luck > (is_fine ? -0.3F : 0.6F) + 0.5F * patchiness ? std::optional(Sprig{Herb::Tuft, 0.1})
                                                               : std::nullopt;
}

void add_plot(const glm::ivec2& plot, const glm::vec2& lean, std::span<Batch> batches, const Scene& scene) {
    const World& world = scene.landscape->world();
    for (int index = 0; index < herbs_across_plot * herbs_across_plot; ++index) {
        const glm::ivec2 cell =
            plot * herbs_across_plot + glm::ivec2(index % herbs_across_plot, index / herbs_across_plot);
        const auto noise = [&](std::uint32_t seed) { return lattice_noise(cell.x, cell.y, seed); };
        const glm::dvec2 place_m =
            (glm::dvec2(cell) + 0.5 + 0.5 * glm::dvec2(noise(1), noise(2))) * herb_spacing_m;
        const Landscape::Ground ground = scene.landscape->ground_at(place_m, !scene.quality.is_fine());
        const std::optional<Sprig> sprig =
            sprig_at(place_m, ground.weights, noise(3), scene.quality.is_fine());
        if (!sprig || world.surface(place_m) == Surface::Water || is_paved(world.def().course, place_m))
            continue;
        const glm::dvec3 foot_m(place_m, world.height_m(place_m));
        // Plants sink into the ground with distance, so none pops up.
        const double growth =
            1 - glm::smoothstep(0.6, 1.0, scene.camera.distance_m(foot_m) / scene.quality.tuft_range_m);
        if (growth <= 0) continue;
        const bool is_grass = sprig->herb == Herb::Tuft;
        batches[static_cast<std::size_t>(sprig->herb)].instances.push_back(
            {scene.camera.relative_m(foot_m),
             static_cast<float>(growth * sprig->size_m * (1 + 0.35 * noise(5))), direction_of(900 * noise(6)),
             lean * (is_grass ? 1 : 0.35F), is_grass ? ground.colour : glm::vec3(1), ground.sunlight});
    }
}

} // namespace

void add_ground_cover(const Snapshot& snapshot, ModelCache& models, Scene& scene) {
    constexpr double plot_m = herb_spacing_m * herbs_across_plot;
    const World& world = scene.landscape->world();
    const glm::dvec2 eye_m = scene.camera.eye_m();
    const double range_m = scene.quality.tuft_range_m;
    for (const char* name : herb_names) scene.batches.push_back({models.named(name), {}, true});
    const glm::ivec2 first = glm::floor((eye_m - range_m) / plot_m);
    const glm::ivec2 last = glm::floor((eye_m + range_m) / plot_m);
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column) {
            const glm::dvec2 place_m = (glm::dvec2(column, row) + 0.5) * plot_m;
            const glm::dvec3 middle_m(place_m, world.height_m(place_m));
            if (scene.camera.distance_m(middle_m) < range_m + plot_m &&
                scene.camera.sees(middle_m, glm::dvec3(0.6 * plot_m)))
                add_plot({column, row}, lean_in(snapshot.sandbox->wind_at_mps(middle_m + up * 2.0), 1.5),
                         std::span(scene.batches).last(herb_names.size()), scene);
        }
}

} // namespace updraft::scene
