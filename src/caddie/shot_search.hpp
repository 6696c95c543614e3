// Finds the shots from one lie that take the fewest throws to hole out. Every planner of disc golf uses this.
#pragma once

#include "caddie/attempts.hpp"

namespace updraft::caddie {

struct TriedShot {
    Shot shot;
    std::vector<Attempt> attempts;

    double mean_throws() const;
    // Returns the share of the attempts that ended well short of the target, as when a tree stops them.
    double stopped_share(const glm::dvec2& from_m) const;
    // Returns about the chance of holing out in so many throws or fewer.
    double chance_within(int throws) const;
};

// Each takes about five times as long as the one before. A brief search tries no rollers.
enum class Care { Brief, Middling, Thorough };

// After a stop, these answers mean nothing.

Shot find_shot(const Situation& situation, Care care);
Shot find_shot_with(const Situation& situation, std::size_t disc);
// Returns the different line from the tee that does most to avoid a bogey, or else to make a birdie.
std::optional<Shot> find_other_line(const Situation& situation, const Shot& best);
// Adapts a shot to other air. Its target must be where it stops in its own air, if nothing is in the way.
Shot find_shot_in_place_of(const Situation& situation, const Shot& usual);

} // namespace updraft::caddie
