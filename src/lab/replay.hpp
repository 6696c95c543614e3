// A recorded flight, with a clock that the player controls.
#pragma once

#include "game/commands.hpp"
#include "game/held_controls.hpp"

#include <updraft/flight.hpp>

#include <memory>

namespace updraft::lab {

struct Replay {
    std::shared_ptr<const FlightRecord> flight;
    double time_s = 0;
    double speed = 1;
    bool is_playing = true;
    game::Look glance{};
    game::HeldControls controls; // In a replay, the held keys turn the view.
    int id = 0;                  // Of its throw in the logbook.
    bool is_shared = false;      // It came in a link, and is in the player's hand once the replay closes.

    double duration_s() const { return flight->samples.back().time_s; }
    bool has_ended() const { return time_s >= duration_s(); }
    // A shared throw is only watched, until it is paused on its way.
    bool shows_forces() const { return !is_shared || (!is_playing && !has_ended()); }
    void advance(double frame_s);
    // From the end, it starts again.
    void toggle();
    // Both pause.
    void seek(double to_s);
    void step(int samples);

    // The motion is between two samples; the forces are the earlier one's.
    FlightSample sample() const;
};

} // namespace updraft::lab
