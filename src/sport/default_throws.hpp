// The throw that a turn starts with: right for the distance and the slope, in still air. The rest is up to
// the player.
#pragma once

#include "sport/match.hpp"

#include <updraft/throw.hpp>

#include <memory>
#include <vector>

namespace updraft::sport {

using Bag = std::vector<std::shared_ptr<const Body>>;

// The shipped bodies that a sport is played with, from the slowest disc.
Bag bag_for(Sport sport);

struct Aim {
    glm::dvec2 place_m; // The next bend of the fairway, or the target.
    double distance_m;  // To the target, by way of the bends.
};

Aim aim_of(const Match& match, int stage, const glm::dvec2& from_m, const glm::dvec2& target_m);
bool is_putt(const Match& match, const Turn& turn);
// The index into the bag of the slowest disc that gets there.
std::size_t suitable_body(const Match& match, const Turn& turn);
Throw default_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed);
// What a person is handed. At the targets it is off the mark, since a spear hardly feels the wind and the
// default throw would leave nothing to do.
Throw opening_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed);

} // namespace updraft::sport
