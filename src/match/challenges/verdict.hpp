// Measures one flight by a challenge's rules.
#pragma once

#include "game/preview.hpp"
#include "match/challenges/challenge.hpp"

#include <updraft/flight.hpp>

namespace updraft::match {

constexpr const char* wrong_side_words = "Wrong side of the red marker";

struct Verdict {
    std::string fault; // This says which rule was broken first. It is empty for a fair throw.
    // This grows with how badly the rules were broken, so that a search can find its way to a fair throw.
    double shortfall_m = 0;
    double result = 0; // The result is in metres or seconds. For a holed measure it is 1 or 0.
    glm::dvec2 place_m{};
};

Verdict verdict_on(const Challenge& challenge, const World& world, const FlightRecord& flight);
// Returns the first rule that a predicted path breaks in the air, or nothing.
std::string fault_of_preview(const Challenge& challenge, const World& world, const Throw& setup,
                             const game::Preview& preview);

} // namespace updraft::match
