#pragma once

#include "scene/thrower/motions.hpp"

#include <array>

namespace updraft::scene {

struct KeyPoses {
    static constexpr std::array stages{stage::aiming,           stage::wound_up, -0.5, stage::release, 0.4,
                                       stage::followed_through, stage::recovered};

    double height_m; // The height of the release that the poses were made for.
    std::array<Pose, stages.size()> poses;
};

const KeyPoses& key_poses(Motion motion);

} // namespace updraft::scene
