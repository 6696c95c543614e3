// The slow replay of an ace or a long putt, seen from behind the basket.
#pragma once

#include "match/turn_controller.hpp"
#include "scene/snapshot.hpp"

namespace updraft::session {

class Highlight {
public:
    // Returns nothing unless the throw that has just been ruled on deserves one.
    static std::optional<Highlight> of(const match::TurnController& turns, const FlightRecord& flight);

    // Returns false once it has ended.
    bool advance(double frame_s);
    void show_in(scene::Snapshot& now) const;

private:
    lab::Replay replay_;
    double end_s_ = 0;
    glm::dvec3 chains_m_{};
    glm::dvec3 eye_m_{};
};

} // namespace updraft::session
