// The editor's view from straight above, with north at the top.
#pragma once

#include "game/commands.hpp"
#include "scene/camera.hpp"
#include "world/areas.hpp"

#include <array>

namespace updraft::ui {

class AerialView {
public:
    // Shows the box in the part of the window from its top left corner to `end`.
    void fit(const Box& box, const glm::vec2& end, const World& world);
    // Moves the ground with a drag of so many of the window's units.
    void drag(const glm::vec2& step);
    // Keeps the ground under that point of the window where it is.
    void zoom(double notches, const glm::vec2& point);
    // The keys that walk and the mouse that looks move the view instead. False for any other command.
    bool steer(const game::Command& command);
    void update(double frame_s, const Terrain& terrain);

    glm::dvec2 place_m(const glm::vec2& point) const;
    // The ground in one of the window's units, at its middle.
    double unit_m() const;
    scene::Viewpoint viewpoint(const World& world) const;

private:
    void show(const Box& box, const glm::vec2& end, double span_m);

    glm::dvec2 middle_m_{};
    double span_m_ = 300; // From the bottom of the window to its top.
    std::array<bool, game::control_count> held_{};
};

} // namespace updraft::ui
