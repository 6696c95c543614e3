// What a person's measured releases say about them.
#pragma once

#include <updraft/skill.hpp>

#include <map>
#include <optional>
#include <span>

namespace updraft::analysis {

// A profile covers one style, since a forehand says nothing of the same person's backhand.
struct ThrowerProfile {
    Spread spread;
    Release usual; // This is the mean release, with a heading of 0.
    double top_mps = 0;
    std::size_t throws = 0;
};

using ThrowerProfiles = std::map<Style, ThrowerProfile>;

// Each style that has two releases or more gets a profile.
ThrowerProfiles profiles_of(std::span<const Release> releases);
// There must be a profile.
Style most_thrown(const ThrowerProfiles& profiles);

// Returns the hardest throw of a measured thrower, or else of a skill, with their spin for its speed.
Release full_effort(const std::optional<ThrowerProfile>& profile, Skill skill, Style style, const Body& disc,
                    std::optional<double> top_mps);

} // namespace updraft::analysis
