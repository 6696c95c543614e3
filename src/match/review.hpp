// What a throw's error cost, found by also flying the throw that was aimed.
#pragma once

#include "game/land_effect.hpp"
#include "match/mode.hpp"
#include "match/played_throw.hpp"

#include <string>
#include <vector>

namespace updraft::match {

struct Review {
    std::string cause;  // The cause is in words, such as "60 ms late".
    glm::dvec2 off_m{}; // Where it ended, ahead and right of where the aimed throw would have.
    Ruling aimed_ruling;
    bool is_putt = false;
    std::vector<glm::dvec3> aimed_path_m;
    // If the land's wind did not decide the throw, `blown_m` is what the wind did to the throw that was
    // aimed: ahead and right, or for a putt, up and right at the basket.
    std::optional<game::LandEffect> land_effect;
    glm::dvec2 blown_m{};
    bool hit_tree = false;
    bool is_holed = false;
    bool was_aimed_in = false;
};

// Call this before the throw's own ruling is added to the match.
Review review_of(const Match& match, const Turn& turn, const PlayedThrow& released,
                 const FlightRecord& flight);

// Says in one line what the error cost.
std::string cost_words(const Match& match, const Turn& turn, const Ruling& ruling, const Review& review,
                       Units units);

} // namespace updraft::match
