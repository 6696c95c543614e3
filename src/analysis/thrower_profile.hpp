// What a person's measured releases say about them.
#pragma once

#include <updraft/skill.hpp>

#include <optional>
#include <span>

namespace updraft::analysis {

struct ThrowerProfile {
    Spread spread;
    Release usual; // The mean of the style that they threw most. Its heading is 0.
    double top_mps = 0;
};

// Empty unless some style has two.
std::optional<ThrowerProfile> profile_of(std::span<const Release> releases);

// The hardest throw of a measured thrower, or else of a skill. It has their spin for its speed.
Release full_effort(const std::optional<ThrowerProfile>& profile, Skill skill, const Body& disc,
                    std::optional<double> top_mps);

} // namespace updraft::analysis
