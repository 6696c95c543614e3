// A recorded flight, with a clock that the player controls.
#pragma once

#include "game/commands.hpp"

#include <updraft/flight.hpp>

#include <memory>
#include <optional>

namespace updraft::lab {

struct OnReplay {
    enum class Verb { Toggle, Step, Seek, SetSpeed, Close };

    Verb verb;
    double value = 0;
};

struct Replay {
    std::shared_ptr<const FlightRecord> flight;
    int id = 0;                             // The logbook lists the throw under this id.
    std::optional<game::CameraMode> camera; // A comparison has a camera that suits it.
    bool is_shared = false; // The throw came in a link, and is in the player's hand once the replay closes.
    double time_s = 0;
    double speed = 1;
    bool is_playing = true;

    double duration_s() const { return flight->samples.back().time_s; }
    bool has_ended() const { return time_s >= duration_s(); }
    // A shared throw is only watched, until it is paused on its way.
    bool shows_forces() const { return !is_shared || (!is_playing && !has_ended()); }
    void advance(double frame_s);
    // Pauses or plays. A replay that has ended starts again.
    void toggle();
    // These two also pause the replay.
    void seek(double to_s);
    void step(int samples);

    // The motion is between two samples; the forces are the earlier one's.
    FlightSample sample() const;
};

} // namespace updraft::lab
