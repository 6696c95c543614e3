// The throw that a turn starts with. The rest is up to the player.
#pragma once

#include "match/mode.hpp"

namespace updraft::match {

// Returns the shipped bodies of a mode.
Bodies bodies_for(const Mode& mode);
// Returns those of the match's challenge, or else of its mode.
Bodies bodies_for(const Match& match);

// Returns the turn's place, air and moment, with a release that has only its style.
Throw bare_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                 bool left_handed = false);
// Returns a throw that suits the turn in `air`, which is what the thrower believes the air to be.
Throw default_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed, const Air& air);

// Returns the throw that a ruling was on, in that turn's air. Throws InputError if its body has gone.
Throw thrown_again(const Match& match, const Turn& turn, const RuledThrow& thrown);

// Flies a throw until it has all but stopped. A disc's last rocking would take most of the time.
FlightRecord roll_out(const Throw& setup);

} // namespace updraft::match
