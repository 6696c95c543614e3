#include "physics/prop_grid.hpp"

#include "physics/geometry.hpp"

#include <algorithm>
#include <limits>

namespace updraft {
namespace {

double reach_m(const Prop& prop) {
    const PropShape shape = shape_of(prop.kind);
    return std::max(shape.solid_radius, shape.crown_radius) * prop.size_m;
}

} // namespace

template <class Visit>
void PropGrid::for_each_bin(const glm::dvec2& centre_m, double reach_m, const Visit& visit) const {
    const glm::dvec2 count(bin_count_);
    const glm::ivec2 first =
        glm::clamp(glm::floor((centre_m - reach_m - corner_m_) / bin_m_), glm::dvec2(0), count);
    const glm::ivec2 end =
        glm::clamp(glm::floor((centre_m + reach_m - corner_m_) / bin_m_) + 1.0, glm::dvec2(0), count);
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

PropGrid::PropGrid(const std::vector<Prop>& props, const Terrain& terrain) {
    if (props.empty()) return;
    corner_m_ = props.front().place_m;
    glm::dvec2 far_corner_m = corner_m_;
    for (const Prop& prop : props) {
        corner_m_ = glm::min(corner_m_, prop.place_m - reach_m(prop));
        far_corner_m = glm::max(far_corner_m, prop.place_m + reach_m(prop));
    }
    constexpr double most_bins_per_side = 256;
    const glm::dvec2 size_m = far_corner_m - corner_m_;
    bin_m_ = std::max(8.0, std::max(size_m.x, size_m.y) / most_bins_per_side);
    bin_count_ = glm::floor(size_m / bin_m_) + 1.0;
    bins_.resize(static_cast<std::size_t>(bin_count_.x) * bin_count_.y);
    for (const Prop& prop : props) {
        const Planted planted{
            prop.kind, {prop.place_m, terrain.height_m(prop.place_m)}, prop.size_m, reach_m(prop)};
        for_each_bin(prop.place_m, reach_m(prop), [&](int bin) { bins_[bin].push_back(planted); });
    }
}

glm::dvec3 PropGrid::Planted::offset_m(const glm::dvec3& point_m) const {
    const glm::dvec3 from_foot_m = point_m - foot_m;
    return {from_foot_m.x, from_foot_m.y, std::max(from_foot_m.z - shape_of(kind).solid_top * size_m, 0.0)};
}

std::optional<Contact> PropGrid::sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                       double radius_m) const {
    constexpr double touching_m = 1e-5;
    const glm::dvec3 move_m = to_m - from_m;
    std::optional<Contact> first;
    for_each_near(from_m + move_m / 2.0, glm::length(move_m) / 2 + radius_m, [&](const Planted& prop) {
        // The distance to a convex shape is convex along a line, so Newton's steps never pass the touch.
        for (double fraction = 0; fraction <= (first ? first->fraction : 1);) {
            const glm::dvec3 centre_m = from_m + move_m * fraction;
            const glm::dvec3 offset_m = prop.offset_m(centre_m);
            const glm::dvec3 normal = unit_or(offset_m, {1, 0, 0});
            const double distance_m = glm::length(offset_m) - prop.solid_radius_m();
            if (distance_m - radius_m < touching_m) {
                first = {fraction, centre_m - normal * distance_m, normal,
                         prop.kind == Prop::Kind::Boulder ? Surface::Rock : Surface::Wood};
                return;
            }
            const double closing_m = -glm::dot(move_m, normal);
            if (closing_m <= 0) return;
            fraction += (distance_m - radius_m) / closing_m;
        }
    });
    return first;
}

bool PropGrid::is_clear(const glm::dvec3& centre_m, double radius_m) const {
    bool clear = true;
    for_each_near(centre_m, radius_m, [&](const Planted& prop) {
        clear = clear && glm::length(prop.offset_m(centre_m)) > radius_m + prop.solid_radius_m();
    });
    return clear;
}

bool PropGrid::in_crown(const glm::dvec3& position_m) const {
    bool inside = false;
    for_each_near(position_m, 0, [&](const Planted& prop) {
        const glm::dvec3 local = (position_m - prop.foot_m) / prop.size_m;
        inside = inside || glm::length(glm::dvec2(local)) < crown_radius_at(prop.kind, local.z);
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
        const double overlap_m = radius_m + prop.solid_radius_m() - glm::length(offset_m);
        if (overlap_m > 0) place_m += glm::dvec2(unit_or(offset_m, {1, 0, 0})) * overlap_m;
    });
    return place_m;
}

} // namespace updraft
