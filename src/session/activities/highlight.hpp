// A replay that is only to be watched: the slow end of an ace or a long putt, or a round's best shot.
#pragma once

#include "match/turn_controller.hpp"
#include "scene/snapshot.hpp"

namespace updraft::session {

class Highlight {
public:
    // Returns nothing unless the throw that has just been ruled on deserves one.
    static std::optional<Highlight> of(const match::TurnController& turns, const FlightRecord& flight);

    // Follows the whole flight at its own speed, unless it is a putt that drops.
    static Highlight of_best(const World& world, const FlightRecord& flight);

    // Returns false once it has ended.
    bool advance(double frame_s);
    void show_in(scene::Snapshot& now) const;

private:
    explicit Highlight(const FlightRecord& flight);
    void watch_from_basket(const World& world);

    lab::Replay replay_;
    double end_s_ = 0;
    glm::dvec3 chains_m_{};
    std::optional<glm::dvec3> eye_m_; // With no eye, the camera chases the flight.
};

} // namespace updraft::session
