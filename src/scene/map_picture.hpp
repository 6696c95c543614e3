// The ground and its trees from above, for the overlay's maps and the signs.
#pragma once

#include "scene/landscape.hpp"

namespace updraft::scene {

struct MapView {
    ThrowingLine middle; // The top of the map lies ahead of this line.
    glm::dvec2 size_m{1, 1};

    // Returns a place on the map, from 0 to 1 from the top left.
    glm::dvec2 share_of(const glm::dvec2& place_m) const {
        const glm::dvec2 offset_m = middle.ahead_and_right_m(place_m);
        return 0.5 + glm::dvec2(offset_m.y, -offset_m.x) / size_m;
    }
    glm::dvec2 place_m(const glm::dvec2& share) const {
        return middle.at_m((0.5 - share.y) * size_m.y, (share.x - 0.5) * size_m.x);
    }
    bool operator==(const MapView&) const = default;
};

// Returns the colour of the world's water where that covers the place, and otherwise `land`.
glm::vec3 with_map_water(const glm::vec3& land, const World& world, const glm::dvec2& place_m,
                         double pixel_m);
// Draws the trees and the boulders.
void draw_map_props(const World& world, const MapView& view, Image& image);

// Returns a view with the tee at the bottom. `aspect` is the map's width over its height.
MapView view_of(const Hole& hole, double aspect);
// If a hole is given, the picture is darker beyond its bounds.
Image map_picture(const Landscape& landscape, const MapView& view, const glm::ivec2& size_px,
                  const Hole* hole);

} // namespace updraft::scene
