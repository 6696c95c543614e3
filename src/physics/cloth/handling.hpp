// What a caller does to a cloth: it moves the pins, and pulls on a point.
#pragma once

#include "physics/cloth/sheet.hpp"

#include <optional>
#include <vector>

namespace updraft::cloth {

class Handling {
public:
    explicit Handling(const Mesh& mesh);

    void move_pin(int vertex, const glm::vec3& place_m);
    bool is_busy() const { return pins_move_ || pull; }

    // Call these before and after a step. During the step, each pin goes to its place in a straight line.
    void start_pins(Sheet& sheet, float dt_s);
    void stop_pins(Sheet& sheet);
    void on_substep(Sheet& sheet, float dt_s) const;
    void archive(Archive& archive);

    std::optional<Pull> pull;

private:
    std::vector<glm::vec3> places_m_; // The place of each vertex that is a pin.
    bool pins_move_ = false;
    bool pins_moved_ = false; // Pins that moved in the last step still have a velocity.
};

} // namespace updraft::cloth
