// The throw that a turn starts with: right for the distance and the slope, in still air. The rest is up to
// the player.
#pragma once

#include "match/match.hpp"

#include <functional>

namespace updraft::match {

using Bodies = std::vector<std::shared_ptr<const Body>>;

Bodies bodies_for(const Mode& mode);
Throw default_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed);

// The rest is for modes, to find their default releases with.

// The value between two others at which `is_enough` turns true.
double bisect(double low, double high, int halvings, const std::function<bool(double)>& is_enough);
// Where a throw to the north, in still air, comes down to `arrival_m` above the thrower's feet.
FlightMark arrival_of(const std::shared_ptr<const Body>& body, Release release, double arrival_m);
// The release for the least speed that carries the body so far, before it sinks below `arrival_m`.
Release reaching(const std::shared_ptr<const Body>& body, double top_mps, double distance_m, double arrival_m,
                 const std::function<Release(double speed_mps)>& release_at);

} // namespace updraft::match
