#include "world/prop_grid.hpp"

#include "core/geometry.hpp"
#include "world/areas.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>
#include <limits>

namespace updraft {
namespace {

Surface surface_of(const std::optional<Prop::Kind>& kind) {
    if (!kind || kind == Prop::Kind::Basket) return Surface::Metal;
    return kind == Prop::Kind::Boulder ? Surface::Rock : Surface::Wood;
}

} // namespace

template <class Visit>
void PropGrid::for_each_bin(const glm::dvec2& centre_m, double reach_m, const Visit& visit) const {
    // The place is clamped first, so that the cast rounds down and cannot overflow.
    const auto bins_to = [&](const glm::dvec2& place_m, double more) {
        return glm::ivec2(
            glm::clamp((place_m - corner_m_) * bins_per_m_ + more, glm::dvec2(0), glm::dvec2(bin_count_)));
    };
    const glm::ivec2 first = bins_to(centre_m - reach_m, 0);
    const glm::ivec2 end = bins_to(centre_m + reach_m, 1);
    for (int row = first.y; row < end.y; ++row)
        for (int column = first.x; column < end.x; ++column) visit(row * bin_count_.x + column);
}

template <class Visit>
void PropGrid::for_each_near(const glm::dvec2& centre_m, double reach_m, const Visit& visit) const {
    if (bins_.empty()) return;
    for_each_bin(centre_m, reach_m, [&](int bin) {
        for (const Planted& prop : bins_[bin]) visit(prop);
    });
}

std::vector<PropGrid::Planted> PropGrid::plant(const WorldDef& world, const Terrain& terrain) {
    std::vector<Planted> all;
    for (const Prop& prop : world.props) {
        const PropShape shape = shape_of(prop.kind);
        const double radius_m = shape.solid_radius * prop.size_m;
        const double reach_m = std::max(shape.solid_radius, shape.crown_radius) * prop.size_m;
        all.push_back({prop.kind,
                       {prop.place_m, terrain.height_m(prop.place_m)},
                       prop.size_m,
                       reach_m,
                       is_tree(prop.kind) ? radius_m : reach_m,
                       radius_m,
                       shape.solid_top * prop.size_m});
    }
    for (const PlacedCloth& cloth : world.cloths)
        for (const Pole& pole : poles_of(cloth.def))
            all.push_back({std::nullopt, cloth.def.foot_m + glm::dvec3(pole.place_m, 0),
                           pole.top_m + pole.radius_m, pole.radius_m, pole.radius_m, pole.radius_m,
                           pole.top_m});
    return all;
}

PropGrid::PropGrid(const WorldDef& world, const Terrain& terrain) {
    const std::vector<Planted> props = plant(world, terrain);
    if (props.empty()) return;
    Box box;
    for (const Planted& prop : props) box.take_in(prop.foot_m, prop.reach_m);
    corner_m_ = box.low_m;
    constexpr double most_bins_per_side = 256;
    const glm::dvec2 size_m = box.size_m();
    bins_per_m_ = 1 / std::max(8.0, std::max(size_m.x, size_m.y) / most_bins_per_side);
    bin_count_ = glm::floor(size_m * bins_per_m_) + 1.0;
    bins_.resize(static_cast<std::size_t>(bin_count_.x) * bin_count_.y);
    for (const Planted& prop : props)
        for_each_bin(prop.foot_m, prop.reach_m, [&](int bin) { bins_[bin].push_back(prop); });
}

basket::Gap PropGrid::Planted::gap_to(const glm::dvec3& point_m) const {
    if (kind == Prop::Kind::Basket) {
        const basket::Gap gap = basket::gap_to_metal(in_basket_frame_m(point_m));
        return {gap.normal, gap.distance_m * size_m / basket::height_m};
    }
    glm::dvec3 offset_m = point_m - foot_m;
    offset_m.z = std::max(offset_m.z - solid_top_m, 0.0);
    return {unit_or(offset_m, {1, 0, 0}), glm::length(offset_m) - solid_radius_m};
}

std::optional<Contact> PropGrid::sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                       double radius_m) const {
    constexpr double touching_m = 1e-5;
    const glm::dvec3 move_m = to_m - from_m;
    std::optional<Contact> first;
    const glm::dvec2 middle_m = from_m + move_m / 2.0;
    const double around_m = (std::abs(move_m.x) + std::abs(move_m.y)) / 2 + radius_m + touching_m;
    for_each_near(middle_m, around_m, [&](const Planted& prop) {
        if (!prop.is_within(prop.solid_reach_m + around_m, middle_m)) return;
        // The distance to a convex shape is convex along a line, so Newton's steps never pass the touch.
        for (double fraction = 0; fraction <= (first ? first->fraction : 1);) {
            const glm::dvec3 centre_m = from_m + move_m * fraction;
            const auto [normal, distance_m] = prop.gap_to(centre_m);
            if (distance_m - radius_m < touching_m) {
                first = {fraction, centre_m - normal * distance_m, normal, surface_of(prop.kind)};
                return;
            }
            // A basket is not convex, so there any move may close the gap.
            const double closing_m =
                prop.kind == Prop::Kind::Basket ? glm::length(move_m) : -glm::dot(move_m, normal);
            if (closing_m <= 0) return;
            fraction +=
                std::max(distance_m - radius_m, prop.kind == Prop::Kind::Basket ? 2e-4 : 0) / closing_m;
        }
    });
    return first;
}

bool PropGrid::is_clear(const glm::dvec3& centre_m, double radius_m) const {
    bool clear = true;
    for_each_near(centre_m, radius_m, [&](const Planted& prop) {
        if (clear && prop.is_within(prop.solid_reach_m + radius_m, centre_m))
            clear = prop.gap_to(centre_m).distance_m > radius_m;
    });
    return clear;
}

double PropGrid::thicket_kgm3(const glm::dvec3& position_m) const {
    // This density is chosen so that a drive through 4 m of crown keeps about a quarter of its speed.
    constexpr double crown_kgm3 = 11;
    double densest_kgm3 = 0;
    for_each_near(position_m, 0, [&](const Planted& prop) {
        if (!prop.kind || !prop.is_within(prop.reach_m, position_m)) return;
        const glm::dvec3 local = (position_m - prop.foot_m) / prop.size_m;
        if (prop.kind == Prop::Kind::Basket) {
            if (basket::is_in_chains(prop.in_basket_frame_m(position_m))) densest_kgm3 = basket::chains_kgm3;
        } else if (glm::length(glm::dvec2(local)) < crown_radius_at(*prop.kind, local.z)) {
            densest_kgm3 = std::max(densest_kgm3, crown_kgm3);
        }
    });
    return densest_kgm3;
}

bool PropGrid::is_in_basket(const glm::dvec3& position_m) const {
    bool inside = false;
    for_each_near(position_m, 0, [&](const Planted& prop) {
        inside = inside ||
                 (prop.kind == Prop::Kind::Basket && basket::is_in_tray(prop.in_basket_frame_m(position_m)));
    });
    return inside;
}

double PropGrid::top_m(const glm::dvec2& place_m, double half_width_m) const {
    double highest_m = -std::numeric_limits<double>::infinity();
    for_each_near(place_m, half_width_m, [&](const Planted& prop) {
        const glm::dvec2 apart_m = glm::abs(place_m - glm::dvec2(prop.foot_m));
        if (std::max(apart_m.x, apart_m.y) < half_width_m + prop.reach_m)
            highest_m = std::max(highest_m, prop.foot_m.z + prop.size_m);
    });
    return highest_m;
}

glm::dvec2 PropGrid::standing_room_m(glm::dvec2 place_m, double radius_m) const {
    for_each_near(glm::dvec2(place_m), radius_m, [&](const Planted& prop) {
        const glm::dvec3 offset_m(place_m - glm::dvec2(prop.foot_m), 0);
        const double overlap_m = radius_m + prop.solid_radius_m - glm::length(offset_m);
        if (prop.kind && overlap_m > 0) place_m += glm::dvec2(unit_or(offset_m, {1, 0, 0})) * overlap_m;
    });
    return place_m;
}

} // namespace updraft
