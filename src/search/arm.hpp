// What a thrower of some skill can do.
#pragma once

#include "search/thrower.hpp"

#include <updraft/skill.hpp>
#include <updraft/sweep.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace updraft {

// A skill, with the rating that gives a disc its top speed. That rating is the skill's own, except on the
// tour, where the arm grows.
struct Ability {
    Ability(Skill level, std::optional<double> arm_rating = {})
        : skill(level), rating(arm_rating.value_or(rating_of(level))) {}

    double top_speed_mps(const Body& body) const;
    // Returns a golfer with that arm's speed, and the skill's scatter.
    Thrower thrower() const;

    Skill skill;
    double rating;
};

// Returns the ranges that a search may try: the speed, the heading, the launch, and any bank.
std::vector<Variation> arm_ranges(const Body& body, double top_mps, double heading_deg,
                                  double either_side_deg);
// Returns the nearest release that such a thrower could mean.
Release within_reach(Release release, const Body& body, const Ability& ability);
// Returns the release that really leaves the hand, with the errors of this draw.
Release as_thrown(const Release& meant, const Body& body, Skill skill, std::uint64_t draw);

} // namespace updraft
