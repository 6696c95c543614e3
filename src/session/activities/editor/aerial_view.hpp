// The editor's view from straight above, with north at the top.
#pragma once

#include "game/held_controls.hpp"
#include "scene/camera.hpp"
#include "world/areas.hpp"

#include <updraft/world.hpp>

namespace updraft::session {

class AerialView {
public:
    // The view follows the size of this window, which must outlive it.
    explicit AerialView(const glm::vec2& window_size) : window_size_(window_size) {}

    // Shows the box in the part of the window from its top left corner to `end`.
    void fit(const Box& box, const glm::vec2& end, const World& world);
    // Moves the ground with a drag of so many of the window's units.
    void drag(const glm::vec2& step);
    // Keeps the ground under that point of the window where it is.
    void zoom(double notches, const glm::vec2& point);
    // Lets the keys that walk move the view for one tick.
    void steer(const game::HeldControls& controls, const Terrain& terrain);

    glm::dvec2 place_m(const glm::vec2& point) const;
    // Returns the length of ground in one of the window's units, at its middle.
    double unit_m() const;
    scene::Viewpoint viewpoint(const World& world) const;

private:
    void show(const Box& box, const glm::vec2& end, double span_m);
    glm::dvec2 window_size() const { return glm::max(window_size_, 1.0F); }

    const glm::vec2& window_size_;
    glm::dvec2 middle_m_{};
    double span_m_ = 300; // This much ground lies between the bottom of the window and its top.
};

} // namespace updraft::session
