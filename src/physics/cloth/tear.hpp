// How a point goes through a cloth.
#pragma once

#include "physics/cloth/sheet.hpp"

namespace updraft::cloth {

// Returns the force with which the threads round a cell resist a push along `direction`.
double thread_load_n(const Sheet& sheet, int cell, const glm::vec3& direction);

// Woven cloth tears along its threads, so a snag leaves two cuts from one corner, with a flap between them.
// Returns the total length of the cuts.
double tear(Sheet& sheet, int cell, double speed_mps);

} // namespace updraft::cloth
