// The shots that a disc golfer would think of from a lie.
#pragma once

#include "match/mode.hpp"

namespace updraft::match {

constexpr const char* putting_tip = "The ring shows where the putt will pass. Aim until it is blue.";

// The distance to the basket, by way of the bends that are still well ahead.
double distance_to_go_m(const Hole& hole, const glm::dvec2& from_m);

// The slowest disc that covers the distance, and of those the straightest.
std::size_t disc_for(double distance_m, Skill skill, const Bodies& discs);

// A putt allows for the mean wind, and a beginner's for the gust too.
Release suggested_putt(const Match& match, const Turn& turn, Throw base);

// A drive that follows the fairway, misses the trees and stays in bounds. It allows for all of the mean wind
// for a beginner, half for an amateur and none for a professional.
Release suggested_drive(const Match& match, const Turn& turn, const Throw& base);

} // namespace updraft::match
