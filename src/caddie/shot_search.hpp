// Finds the shots from one lie that take the fewest throws to hole out. Every planner of disc golf uses this.
#pragma once

#include "caddie/attempts.hpp"

namespace updraft::caddie {

struct TriedShot {
    Shot shot;
    std::vector<Attempt> attempts;

    double mean_throws() const;
    // Returns about the chance of holing out in so many throws or fewer.
    double chance_within(int throws) const;
};

// After a stop, these answers mean nothing.

// Searches widely, and tries rollers too.
Shot find_shot_thoroughly(const Situation& situation);
// Searches about twenty times as briefly.
Shot find_shot(const Situation& situation);
Shot find_shot_with(const Situation& situation, std::size_t disc);
// Returns the different line from the tee that does most to avoid a bogey, or else to make a birdie.
std::optional<Shot> find_other_line(const Situation& situation, const Shot& best);
// Adapts a shot to other air. Its disc and its style change only if that is clearly better.
Shot find_shot_in_place_of(const Situation& situation, const Shot& usual);

} // namespace updraft::caddie
