// A short pull down on the middle of a hanging cloth's hem, and how its middle thread answers.
#pragma once

#include <updraft/cloth.hpp>

#include <vector>

namespace updraft::game {

struct Tug {
    static constexpr double duration_s = 2;

    Fabric fabric;
    std::vector<glm::dvec2> stretches; // Each tick adds its time in s and its stretch in %.

    // Call this before each of the cloth's steps.
    void tick(Cloth& cloth);
};

} // namespace updraft::game
