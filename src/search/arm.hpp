// What a thrower of some skill can do.
#pragma once

#include <updraft/skill.hpp>
#include <updraft/sweep.hpp>

#include <cstdint>
#include <vector>

namespace updraft {

// Returns the ranges that a search may try: the speed, the heading, the launch, and any bank.
std::vector<Variation> arm_ranges(const Body& body, double top_mps, double heading_deg,
                                  double either_side_deg);
// Returns the nearest release that such a thrower could mean.
Release within_reach(Release release, const Body& body, Skill skill);
// Returns the release that really leaves the hand, with the errors of this draw.
Release as_thrown(const Release& meant, const Body& body, Skill skill, std::uint64_t draw);

} // namespace updraft
