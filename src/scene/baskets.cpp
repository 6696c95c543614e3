// To a flight a basket's chains are a volume that drags, so their swing is only drawn: a damped pendulum,
// set going by the real body's place and velocity.
#include "scene/layers.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace updraft::scene {
namespace {

constexpr double swing_lasts_s = 3;

// A strike's point is in metres of a regulation basket, from its foot.
struct Strike {
    glm::dvec3 point_m;
    glm::dvec3 velocity_mps;
    double age_s;
};

std::optional<Strike> strike_in(std::span<const FlightSample> samples, double now_s, const glm::dvec3& foot_m,
                                double scale) {
    for (auto sample = std::ranges::lower_bound(samples, now_s - swing_lasts_s, {}, &FlightSample::time_s);
         sample != samples.end() && sample->time_s <= now_s; ++sample)
        if (const glm::dvec3 point_m = (sample->state.position_m - foot_m) / scale;
            basket::chains_at(point_m).density_kgm3 > 0)
            return Strike{point_m, sample->state.velocity_mps, now_s - sample->time_s};
    return std::nullopt;
}

std::optional<Strike> latest_strike(const Snapshot& snapshot, const glm::dvec3& foot_m, double scale) {
    if (const std::optional<lab::Replay>& replay = snapshot.replay)
        return strike_in(replay->flight->samples, replay->time_s, foot_m, scale);
    const auto& throws = snapshot.sandbox->throws();
    return throws.empty() ? std::nullopt
                          : strike_in(throws.back().samples, throws.back().age_s, foot_m, scale);
}

// A strand hangs from both ends. Those that were struck swing most, and each at a slightly different pace.
glm::dvec3 swing_m(const Strike& strike, const glm::dvec3& link_m) {
    const double height =
        std::clamp((link_m.z - basket::floor_m - 0.06) / (basket::band_m - basket::floor_m - 0.06), 0.0, 1.0);
    const double gap_m = glm::distance(glm::dvec2(link_m), glm::dvec2(strike.point_m));
    const double fade = std::exp(-strike.age_s / 0.7) * (1 - strike.age_s / swing_lasts_s);
    const double reach_m =
        std::min(0.028 * glm::length(strike.velocity_mps), 0.2) * (0.3 + std::exp(-gap_m / 0.16));
    const double radps = 9 + 1.5 * sin_deg(3 * heading_deg_of(link_m));
    return unit_or(across(strike.velocity_mps, up), {0, 0, 0}) *
           (reach_m * fade * sin_deg(180 * height) * std::sin(radps * strike.age_s));
}

Mesh swung_chains(Mesh chains, const Strike& strike, const Instance& instance) {
    for (Mesh::Vertex& vertex : chains.vertices) {
        const glm::dvec3 link_m = glm::dvec3(vertex.position) * basket::height_m;
        vertex.position = instance.position_m +
                          glm::vec3((link_m + swing_m(strike, link_m)) / basket::height_m) * instance.size_m;
    }
    return chains;
}

} // namespace

void add_baskets(const Snapshot& snapshot, ModelCache& models, Scene& scene) {
    const World& world = snapshot.world();
    Batch frames{models.named("course/basket"), {}};
    Batch chains{models.named("course/chains"), {}};
    Batch distant{models.named("course/basket-far"), {}};
    for (const Prop& prop : world.def().props) {
        if (prop.kind != Prop::Kind::Basket) continue;
        const glm::dvec3 foot_m(prop.place_m, world.terrain().height_m(prop.place_m));
        const double size_px = prop.size_m / scene.camera.pixel_m(scene.camera.distance_m(foot_m));
        if (size_px < 1.5 || !scene.shows(foot_m, prop.size_m)) continue;
        const Instance instance{scene.camera.relative_m(foot_m),
                                static_cast<float>(prop.size_m),
                                {1, 0},
                                {},
                                glm::vec3(1),
                                scene.landscape->sunlight(foot_m + up * prop.size_m)};
        const bool is_near = size_px > 28;
        (is_near ? frames : distant).instances.push_back(instance);
        if (!is_near) continue;
        if (const std::optional<Strike> strike =
                latest_strike(snapshot, foot_m, prop.size_m / basket::height_m))
            scene.meshes.push_back({swung_chains(chains.model->mesh, *strike, instance), instance.sunlight});
        else
            chains.instances.push_back(instance);
    }
    for (const Batch& batch : {frames, chains, distant}) {
        scene.batches.push_back(batch);
        for (ShadowView& shadow : scene.shadows) shadow.batches.push_back(batch);
    }
}

} // namespace updraft::scene
