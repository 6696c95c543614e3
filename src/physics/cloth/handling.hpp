// What a caller does to a cloth: moves its pins, and pulls on a point.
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

    // These two go round a step, in which each pin goes to its place in a straight line.
    void start_pins(Sheet& sheet, float dt_s);
    void stop_pins(Sheet& sheet);
    void on_substep(Sheet& sheet, float dt_s) const;
    void archive(Archive& archive);

    std::optional<Pull> pull;

private:
    std::vector<glm::vec3> places_m_; // Of each vertex, if it is a pin.
    bool pins_move_ = false;
    bool pins_moved_ = false; // In the last step, so that they still have a velocity.
};

} // namespace updraft::cloth
