// What acts on a body at one moment, as arrows with their numbers.
#pragma once

#include "formats/units.hpp"
#include "lab/replay.hpp"

#include <string>
#include <vector>

namespace updraft::scene {

struct Arrow {
    std::string name;
    std::string figure;
    glm::dvec3 vector; // The body's weight on Earth has length 1.
    glm::vec3 colour;
};

std::vector<Arrow> arrows_of(const lab::Replay& replay, Units units);

} // namespace updraft::scene
