// What a thrower of some skill can do.
#pragma once

#include <updraft/skill.hpp>
#include <updraft/sweep.hpp>

#include <cstdint>
#include <vector>

namespace updraft::game {

// What the solver may change, toward a heading.
std::vector<Variation> arm_ranges(const Body& body, Skill skill, double heading_deg, double either_side_deg);
std::vector<Variation> arm_ranges(const Body& body, double top_mps, double heading_deg,
                                  double either_side_deg);
// The nearest release that such a thrower could mean.
Release within_reach(Release release, const Body& body, Skill skill);
// What really leaves the hand.
Release as_thrown(const Release& meant, const Body& body, Skill skill, std::uint64_t draw);

} // namespace updraft::game
