// Slides and widens the picture, so that the overlay covers nothing that the player must see.
#pragma once

#include "scene/camera.hpp"
#include "scene/snapshot.hpp"

namespace updraft::scene {

// The eye neither moves nor turns, so a player still aims where they look.
class Lens {
public:
    // Returns the view with its subject inside the snapshot's clear part. The lens goes `share` of its way
    // there.
    Viewpoint follow(Viewpoint view, const Snapshot& snapshot, const glm::ivec2& size_px, double share);

private:
    glm::dvec2 shift_{};
    double widening_ = 1;
};

} // namespace updraft::scene
