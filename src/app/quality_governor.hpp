// Chooses the quality that a device can keep up with, from the frames that it draws.
#pragma once

#include "scene/quality.hpp"

#include <vector>

namespace updraft::app {

class QualityGovernor {
public:
    explicit QualityGovernor(scene::QualityLevel first) : level_(first) {}

    // Returns whether the level has changed.
    bool note_frame(double frame_s);
    scene::QualityLevel level() const { return level_; }

private:
    scene::QualityLevel level_;
    // Just below a level that was too slow, so that the picture does not go to and fro.
    scene::QualityLevel ceiling_ = scene::QualityLevel::High;
    std::vector<double> frames_s_;
    double elapsed_s_ = 0;
    int quick_spells_ = 0;
};

} // namespace updraft::app
