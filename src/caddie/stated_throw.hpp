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
};

// The words may name a disc of the bag. If they do not, the disc is `in_hand`, which may be null, or else the
// shipped disc that they name. A bare number is in `units`. Throws InputError, which says what is missing.
StatedThrow read_stated_throw(std::string_view words, const BagDiscs& bag,
                              const std::shared_ptr<const Body>& in_hand, Units units);

// Gives one style the speed and the hyzer that make this throw, on a level field in still air. With no
// thrower to start from, the rest is that of the rating with such a speed. Throws InputError if no arm can do
// it.
Thrower thrower_who_makes(const StatedThrow& stated, const std::optional<Thrower>& start,
                          bool is_left_handed);

} // namespace updraft::caddie
