#include "scene/vegetation.hpp"

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "scene/course_plan.hpp"
#include "scene/crowns.hpp"
#include "scene/layers.hpp"
#include "world/placed_tree.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string>

namespace updraft::scene {
namespace {

using Species = Vegetation::Species;

constexpr std::array species_names{"oak", "birch", "maple", "spruce", "larch", "shrub", "azalea", "boulder"};
constexpr std::array detail_endings{"", "-mid", "-far"};

// Returns a batch for each species at each level of detail, the finest first.
std::vector<Batch> empty_batches(ModelCache& models) {
    std::vector<Batch> batches;
    for (const char* ending : detail_endings)
        for (const char* name : species_names)
            batches.push_back(
                {models.named(std::string("nature/") + name + ending), {}, ending != detail_endings.back()});
    return batches;
}

std::vector<Instance>& instances_of(Species species, std::size_t detail, std::vector<Batch>& batches) {
    return batches[detail * species_names.size() + static_cast<std::size_t>(species)].instances;
}

// Returns nothing for a plant that is out of view or too small to matter. A tree stays until it is a speck,
// so that its shadow on the ground is never left without it.
std::optional<std::size_t> detail_for(const Camera& camera, const Quality& quality,
                                      const glm::dvec3& middle_m, double size_m, bool is_a_tree) {
    if (!camera.sees(middle_m, glm::dvec3((is_a_tree ? 0.55 : 0.9) * size_m))) return std::nullopt;
    const double size_px = size_m / camera.pixel_m(camera.distance_m(middle_m));
    if (size_px < (is_a_tree ? 1.5 : 0.1 * quality.mid_prop_px)) return std::nullopt;
    const double weighted_px = size_px * (is_a_tree ? 1 : 2.5);
    if (weighted_px > quality.near_prop_px) return 0;
    return weighted_px > quality.mid_prop_px ? 1 : 2;
}

// Returns whether a crown holds the eye, or is between it and the player whom it follows.
bool is_in_the_way(const Prop& prop, const glm::dvec3& foot_m, const Snapshot& snapshot,
                   const Camera& camera) {
    if (camera.distance_m(foot_m) > 2 * prop.size_m + 8 || !snapshot.stays_with_player()) return false;
    const glm::dvec3 chest_m = snapshot.player.feet_m(snapshot.world()) + up * 1.2;
    const bool follows = snapshot.camera == game::CameraMode::Chase;
    return std::ranges::any_of(std::array{0.0, 0.3, 0.6, 0.9}, [&](double share) {
        return is_in_crown(prop, foot_m, glm::mix(camera.eye_m(), chest_m, follows ? share : 0));
    });
}

// A tree whose leaves would fill the view shows only its trunk and its near limbs, which still stop a throw.
void add_bare_tree(const Prop& tree, const glm::dvec3& foot_m, ModelCache& models, Scene& scene) {
    constexpr glm::vec3 bark{0.42F, 0.31F, 0.22F};
    constexpr double limbs_shown_m = 4;
    add_rod(foot_m - up, foot_m + up * (0.7 * tree.size_m), shape_of(tree.kind).solid_radius * tree.size_m,
            bark, models, scene);
    const PlacedTree placed(tree, foot_m.z);
    for (TreeForm::LimbSet near = placed.limbs_within(limbs_shown_m, scene.camera.eye_m()); near != 0;
         near &= near - 1) {
        const Limb limb_m = placed.limb_m(std::countr_zero(near));
        add_rod(limb_m.root, limb_m.tip, limb_m.radius, bark, models, scene);
    }
}

} // namespace

glm::vec2 lean_in(const glm::dvec3& wind_mps, double most) {
    const glm::dvec2 pressure = glm::dvec2(wind_mps) * glm::length(wind_mps) / 150.0;
    return pressure * (most / (1 + glm::length(pressure)));
}

Vegetation::Vegetation(const Landscape& landscape) {
    const World& world = landscape.world();
    Random random(1);
    const auto plant = [&](Species species, const std::optional<Prop>& prop, const glm::dvec2& place_m,
                           double size_m) {
        const glm::dvec3 foot_m(place_m, world.terrain().height_m(place_m));
        const double warmth = species == Species::Boulder ? 0 : 0.25 * std::pow(random.uniform(), 3);
        const glm::vec3 tint =
            glm::dvec3(1 + warmth, 1 + 0.12 * warmth, 1 - 0.2 * warmth) * random.uniform(0.88, 1.1);
        plants_.push_back({species,
                           prop,
                           foot_m,
                           {{},
                            static_cast<float>(size_m),
                            direction_of(random.uniform(0, 360)),
                            {},
                            tint,
                            landscape.sunlight(foot_m + up * (0.6 * size_m))}});
    };
    for (const Prop& prop : world.def().props) {
        if (prop.kind == Prop::Kind::Basket) continue;
        plant(is_tree(prop.kind) ? Species::Oak : Species::Boulder, prop, prop.place_m, prop.size_m);
        if (is_tree(prop.kind)) {
            const PlacedTree tree(prop, 0);
            plants_.back().species = static_cast<Species>(tree.species());
            plants_.back().instance.turn = tree.facing();
        }
        const glm::dvec2 beside_m = ThrowingLine{prop.place_m, random.uniform(0, 360)}.at_m(4);
        if (is_tree(prop.kind) && random.uniform() < 0.5 && world.surface(beside_m) == Surface::Rough)
            plant(Species::Shrub, std::nullopt, beside_m, random.uniform(0.7, 1.4));
    }
    for (const Shrub& shrub : framing_shrubs(world.def().course))
        if (const Surface surface = world.surface(shrub.place_m);
            surface == Surface::Grass || surface == Surface::Rough)
            plant(shrub.is_flowering ? Species::Azalea : Species::Shrub, std::nullopt, shrub.place_m,
                  shrub.size_m);
}

Instance Vegetation::instance_now(const Planted& plant, const Snapshot& snapshot, const Camera& camera) {
    Instance instance = plant.instance;
    instance.position_m = camera.relative_m(plant.foot_m);
    const double size_m = instance.size_m;
    const double distance_m = glm::length(instance.position_m);
    // Further off, the lean would be less than a pixel.
    if (plant.species != Species::Boulder && size_m > 24 * camera.pixel_m(distance_m))
        instance.lean = lean_in(snapshot.sandbox->wind_at_mps(plant.foot_m + up * (0.7 * size_m)),
                                plant.prop ? 0.16 : 0.4);
    if (plant.prop || distance_m > 60) return instance;
    // A shrub stops nothing, so it must not hide the thrower, the view or a body that lies in it.
    double gap_m = std::min(distance_m - 1, glm::distance(snapshot.player.place_m, glm::dvec2(plant.foot_m)));
    for (const game::Thrown& thrown : snapshot.sandbox->throws())
        if (thrown.flight.ended())
            gap_m =
                std::min(gap_m, 0.5 + glm::distance(thrown.samples.back().state.position_m, plant.foot_m));
    instance.size_m *= static_cast<float>(glm::smoothstep(0.4 * size_m, 1.2 + size_m, gap_m));
    return instance;
}

void Vegetation::add_to(const Snapshot& snapshot, Horizon& horizon, ModelCache& models, Scene& scene) const {
    std::vector<Batch> seen = empty_batches(models);
    if (scene.reflection) scene.reflection->batches = seen;
    for (ShadowView& shadow : scene.shadows) shadow.batches = seen;

    for (const Planted& plant : plants_) {
        const double size_m = plant.instance.size_m;
        const glm::dvec3 middle_m = plant.foot_m + up * (size_m / 2);
        const bool is_a_tree = plant.species < Species::Shrub;
        const auto add = [&](std::size_t detail, std::vector<Batch>& batches) {
            instances_of(plant.species, detail, batches)
                .push_back(instance_now(plant, snapshot, scene.camera));
        };
        for (std::size_t i = 0; i < scene.shadows.size(); ++i)
            if (scene.shadows[i].holds(scene.camera.relative_m(middle_m), 0.9 * size_m))
                add(i, scene.shadows[i].batches);
        if (const auto detail = scene.reflection ? detail_for(scene.reflection->camera, scene.quality,
                                                              middle_m, size_m, is_a_tree)
                                                 : std::nullopt)
            add(*detail, scene.reflection->batches);

        const auto detail = detail_for(scene.camera, scene.quality, middle_m, size_m, is_a_tree);
        if (!detail || horizon.hides(plant.foot_m + up * size_m, size_m / 2)) continue;
        if (plant.prop && is_in_the_way(*plant.prop, plant.foot_m, snapshot, scene.camera))
            add_bare_tree(*plant.prop, plant.foot_m, models, scene);
        else
            add(*detail, seen);
    }
    for (Batch& batch : seen) {
        std::ranges::sort(batch.instances, {}, [](const Instance& instance) {
            return glm::dot(instance.position_m, instance.position_m);
        });
        scene.batches.push_back(std::move(batch));
    }
}

} // namespace updraft::scene
