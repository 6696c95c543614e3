#pragma once

#include "physics/level_grass.hpp"

#include <updraft/cloth.hpp>

namespace updraft::test {

constexpr double cloth_step_s = 1 / 240.0;

inline void blow(Cloth& cloth, const Air& air, double duration_s, const Surroundings& ground = LevelGrass()) {
    const Wind wind(air);
    for (int step = 0; step < duration_s / cloth_step_s; ++step)
        cloth.step(wind, ground, step * cloth_step_s, cloth_step_s);
}

} // namespace updraft::test
