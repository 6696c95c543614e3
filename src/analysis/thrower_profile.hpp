// What a person's measured releases say about them.
#pragma once

#include "search/thrower.hpp"

#include <map>
#include <optional>
#include <span>

namespace updraft::analysis {

// A profile covers one style, since a forehand says nothing of the same person's backhand.
struct ThrowerProfile {
    Spread spread;
    Release usual; // This is the mean release, with a heading of 0.
    std::size_t throws = 0;
};

using ThrowerProfiles = std::map<Style, ThrowerProfile>;

// Each style that has two releases or more gets a profile.
ThrowerProfiles profiles_of(std::span<const Release> releases);
// There must be a profile.
Style most_thrown(const ThrowerProfiles& profiles);

// Gives a thrower the arms that were measured, in the hand that threw most. With no thrower to start from,
// the rest is that of the rating which has such a speed. There must be a profile.
Thrower as_measured(const std::optional<Thrower>& start, const ThrowerProfiles& profiles);

} // namespace updraft::analysis
