#include "world/woods.hpp"

#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "core/random.hpp"
#include "world/areas.hpp"

namespace updraft {
namespace {

// One tree to each square gives `Wood::most_trees_per_hectare`.
constexpr double tree_spacing_m = 5;

class Planter {
public:
    Planter(const std::vector<Wood>& woods, const Terrain& terrain, WorldDef& world)
        : woods_(woods), index_(areas_of(woods)), terrain_(terrain), world_(world) {
        for (const Wood& wood : woods) box_.take_in(box_of(wood.area));
        box_.low_m = glm::max(box_.low_m, world.start_m - woods_reach_m);
        box_.high_m = glm::min(box_.high_m, world.start_m + woods_reach_m);
    }

    void fell() {
        std::erase_if(world_.props, [&](const Prop& prop) {
            return prop.kind != Prop::Kind::Boulder && wood_at(prop.place_m) != nullptr;
        });
    }

    void roughen() {
        if (world_.surfaces.empty()) world_.surfaces.resize(terrain_.map().heights_m.size(), Surface::Grass);
        for_each_grid_point(terrain_, box_, [&](std::size_t index, const glm::dvec2& place_m) {
            Surface& surface = world_.surfaces[index];
            const Wood* wood =
                surface == Surface::Grass || surface == Surface::Rough ? wood_at(place_m) : nullptr;
            if (wood != nullptr) surface = wood->trees_per_hectare > 0 ? Surface::Rough : Surface::Grass;
        });
    }

    void plant() {
        const glm::ivec2 first = floor_to_int(box_.low_m / tree_spacing_m);
        const glm::ivec2 last = floor_to_int(box_.high_m / tree_spacing_m);
        for (int row = first.y; row <= last.y; ++row)
            for (int column = first.x; column <= last.x; ++column) plant_square({column, row});
    }

private:
    static std::vector<Area> areas_of(const std::vector<Wood>& woods) {
        std::vector<Area> areas;
        areas.reserve(woods.size());
        for (const Wood& wood : woods) areas.push_back(wood.area);
        return areas;
    }

    const Wood* wood_at(const glm::dvec2& place_m) const {
        const std::optional<std::size_t> found = index_.topmost_at(place_m);
        return found ? &woods_[*found] : nullptr;
    }

    void plant_square(const glm::ivec2& square) {
        QuickRandom random(std::uint64_t{static_cast<std::uint32_t>(square.x)} << 32U |
                           static_cast<std::uint32_t>(square.y));
        const glm::dvec2 within{random.uniform(), random.uniform()};
        const glm::dvec2 place_m = (glm::dvec2(square) + 0.15 + 0.7 * within) * tree_spacing_m;
        const Wood* wood = wood_at(place_m);
        if (wood == nullptr || random.uniform() * Wood::most_trees_per_hectare >= wood->trees_per_hectare)
            return;
        if (world_.water_level_m && terrain_.height_m(place_m) < *world_.water_level_m + 0.3) return;
        const bool is_pine = random.uniform() < 0.55 + fractal_noise(place_m / 60.0, 2, 31);
        world_.props.push_back(
            {is_pine ? Prop::Kind::Pine : Prop::Kind::Oak, place_m,
             is_pine ? std::lerp(10, 18, random.uniform()) : std::lerp(8, 13, random.uniform())});
    }

    const std::vector<Wood>& woods_;
    AreaIndex index_;
    const Terrain& terrain_;
    WorldDef& world_;
    Box box_;
};

} // namespace

void plant_woods(const std::vector<Wood>& woods, const Terrain& terrain, WorldDef& world) {
    if (woods.empty()) return;
    Planter planter(woods, terrain, world);
    planter.fell();
    planter.roughen();
    planter.plant();
}

} // namespace updraft
