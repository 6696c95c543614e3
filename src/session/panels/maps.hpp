// The small maps: of the hole that is being played, and of the landing cloud.
#pragma once

#include "game/preview.hpp"
#include "match/turn_controller.hpp"
#include "session/panels/form.hpp"

namespace updraft::session {

// Marks a map by places in the world. A place beyond the map is shown at its edge.
struct MapPainter {
    glm::vec2 point_of(const glm::dvec2& place_m) const {
        return glm::clamp(glm::vec2(map.view.share_of(place_m)), 0.02F, 0.98F);
    }
    void line(const glm::dvec2& from_m, const glm::dvec2& to_m, screens::Ink ink, float width);
    screens::Drawing::Mark& dot(const glm::dvec2& place_m, screens::Ink ink, float radius);
    void flag(const glm::dvec2& place_m) {
        dot(place_m, accent_colour, 0).shape = screens::Drawing::Mark::Shape::Flag;
    }

    screens::Map map;
};

// The tee is at the bottom, and the map zooms in for a throw from near the basket. The turn must have a hole.
screens::Map hole_map(const match::TurnController& turns, const game::Preview* guide, const glm::vec2& size);

// Shows the landing cloud from above, since from eye level it is a thin streak.
class CloudCard {
public:
    screens::Card describe(Form& form, const lab::LandingCloud& cloud);

private:
    scene::MapView view_; // The map holds still while the gusts move the cloud about on it.
};

} // namespace updraft::session
