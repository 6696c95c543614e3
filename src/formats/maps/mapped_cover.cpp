#include "formats/maps/mapped_cover.hpp"

#include "formats/text.hpp"
#include "world/areas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace updraft {
namespace {

// What lies further than this from the holes is not seen from them.
constexpr double cover_reach_m = 400;

enum class Cover { None, Wood, Tree, Pond, Stream, OutOfBounds };

Cover cover_of(const MapFeature& feature) {
    const std::string natural = feature.tag("natural");
    const std::string landuse = feature.tag("landuse");
    const std::string waterway = feature.tag("waterway");
    if (feature.shape == MapFeature::Shape::Point) return natural == "tree" ? Cover::Tree : Cover::None;
    if (waterway == "stream" || waterway == "river" || waterway == "canal") return Cover::Stream;
    // An export may give an area as the closed line round it.
    if (feature.points_deg.size() < 4 || feature.points_deg.front() != feature.points_deg.back())
        return Cover::None;
    if (natural == "wood" || landuse == "forest") return Cover::Wood;
    if (natural == "water" || landuse == "reservoir" || waterway == "riverbank") return Cover::Pond;
    return feature.tag("disc_golf") == "out_of_bounds" ? Cover::OutOfBounds : Cover::None;
}

class CoverPlacer {
public:
    CoverPlacer(const Projection& to_place_m, CourseDescription& description)
        : to_place_m_(to_place_m), description_(description), holes_(box_of(description.course)) {}

    // Returns false if there is no room left for the feature.
    bool add(const MapFeature& feature, Cover cover) {
        const Area area = area_of(feature, cover);
        const Box box = box_of(area);
        if (holes_.distance_m(glm::clamp(holes_.middle_m(), box.low_m, box.high_m)) > cover_reach_m)
            return true;
        if (cover == Cover::Tree) {
            if (description_.props.size() == CourseDescription::most_props) return false;
            description_.props.push_back(
                {feature.tag("leaf_type") == "needleleaved" ? Prop::Kind::Pine : Prop::Kind::Oak,
                 area.points_m[0], 12});
            return true;
        }
        if (area.radius_m == 0 && area.points_m.size() < 3) return true;
        if (description_.area_points() + area.points_m.size() > CourseDescription::most_area_points)
            return false;
        if (cover == Cover::Wood)
            description_.woods.push_back({area});
        else
            (cover == Cover::OutOfBounds ? description_.course.out_of_bounds : description_.course.water)
                .push_back(area);
        return true;
    }

    // Where a map says where the woods are, there are no others.
    void clear_the_rest() {
        if (description_.area_points() == CourseDescription::most_area_points) return;
        const Area all{{glm::round(holes_.middle_m())},
                       std::min(std::round(glm::length(holes_.size_m()) / 2 + 100), 500.0)};
        description_.woods.insert(description_.woods.begin(), {all, 0});
    }

private:
    // The further a point is from the holes, the less of the detail round it is kept.
    std::vector<glm::dvec2> thinned_m(const std::vector<glm::dvec2>& points_deg) const {
        std::vector<glm::dvec2> kept_m;
        for (const glm::dvec2& point_m : places_m(points_deg, to_place_m_))
            if (kept_m.empty() ||
                glm::distance(point_m, kept_m.back()) > 1 + 0.05 * holes_.distance_m(point_m))
                kept_m.push_back(point_m);
        return kept_m;
    }

    // An island or a glade joins the outline by a seam, which is run both ways and so encloses nothing.
    Area area_of(const MapFeature& feature, Cover cover) const {
        Area area{thinned_m(feature.points_deg)};
        if (cover == Cover::Stream) area.radius_m = feature.tag("waterway") == "stream" ? 1 : 4;
        for (const std::vector<glm::dvec2>& ring_deg : feature.inner_rings_deg) {
            const glm::dvec2 seam_m = area.points_m.back();
            const std::vector<glm::dvec2> ring_m = thinned_m(ring_deg);
            if (ring_m.size() < 3) continue;
            area.points_m.insert(area.points_m.end(), ring_m.begin(), ring_m.end());
            area.points_m.insert(area.points_m.end(), {ring_m.front(), seam_m});
        }
        return area;
    }

    const Projection& to_place_m_;
    CourseDescription& description_;
    Box holes_;
};

} // namespace

std::vector<glm::dvec2> places_m(const std::vector<glm::dvec2>& points_deg, const Projection& to_place_m) {
    constexpr double farthest_m = 90000;
    std::vector<glm::dvec2> places;
    for (const glm::dvec2& point_deg : points_deg) {
        const glm::dvec2 place_m = to_place_m(point_deg);
        places.push_back(std::isfinite(place_m.x + place_m.y)
                             ? glm::round(glm::clamp(place_m, -farthest_m, farthest_m) * 100.0) / 100.0
                             : glm::dvec2(farthest_m));
    }
    return places;
}

void add_mapped_cover(const std::vector<MapFeature>& features, const Projection& to_place_m,
                      CourseDescription& description, std::vector<std::string>& notes) {
    CoverPlacer placer(to_place_m, description);
    int without_room = 0;
    std::set<std::string> unused_tags;
    for (const MapFeature& feature : features) {
        if (const Cover cover = cover_of(feature); cover != Cover::None)
            without_room += placer.add(feature, cover) ? 0 : 1;
        else
            unused_tags.insert(one_short_line(feature.tag("disc_golf")));
    }
    for (const char* used : {"", "hole", "tee", "basket"}) unused_tags.erase(used);
    if (!unused_tags.empty())
        notes.push_back("these values of disc_golf are left out: " +
                        joined({unused_tags.begin(), unused_tags.end()}));
    if (without_room > 0)
        notes.push_back(fmt::format(
            "{} woods, waters or trees are left out, being past the limits; export a smaller area",
            without_room));
    if (description.woods.empty())
        notes.emplace_back(
            "the map data has no woods, so level ground is bare and other ground has trees at random; "
            "the editor paints woods in and out");
    else
        placer.clear_the_rest();
    const AreaIndex water(description.course.water);
    for (const Hole& hole : description.course.holes)
        if (water.topmost_at(hole.tee_m()) || water.topmost_at(hole.basket_m()))
            notes.push_back(
                fmt::format("the tee or the basket of hole {} is in water; the editor can move it",
                            &hole - description.course.holes.data() + 1));
}

} // namespace updraft
