// A thrower from plain words, such as "my driver goes 100 m and ends 10 m left".
#pragma once

#include "formats/bag_file.hpp"
#include "formats/units.hpp"
#include "search/thrower.hpp"

namespace updraft::caddie {

struct StatedThrow {
    std::shared_ptr<const Body> disc;
    double distance_m = 0;
    double right_m = 0;
    bool is_forehand = false;
    bool is_left_handed = false; // The words say so.
    bool is_only_style = false;  // The words rule the other style out.

    // Returns what was understood, such as "Driver, backhand, 100 m, ending 10 m left".
    std::string words(Units units) const;
};

// The words name a disc of the bag or a kind of disc, or call `in_hand` "this". That may be null. A bare
// distance is in `units`. Throws InputError, which says what is missing.
StatedThrow read_stated_throw(std::string_view text, const BagDiscs& bag,
                              const std::shared_ptr<const Body>& in_hand, Units units);

// Gives one style the speed and the hyzer that make this throw, on a level field in still air. The rating
// follows the faster arm, unless `start` was given its own. Throws InputError if no arm can do it.
Thrower thrower_who_makes(const StatedThrow& stated, const std::optional<Thrower>& start,
                          bool is_left_handed);

} // namespace updraft::caddie
