// What the land's wind did to a throw, beyond what the wind at the thrower's place would have done.
#pragma once

#include "formats/units.hpp"

#include <updraft/flight.hpp>

#include <optional>
#include <string>

namespace updraft::game {

struct LandEffect {
    const char* cause;
    glm::dvec2 moved_m; // The landing moved this far ahead and to the right. A part that is too small to
                        // matter is 0.

    // Returns a sentence with no full stop.
    std::string words(Units units) const;
};

// Returns nothing if the land made little difference.
std::optional<LandEffect> land_effect_of(const FlightRecord& flight);

} // namespace updraft::game
