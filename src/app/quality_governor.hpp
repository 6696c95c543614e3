// Chooses the quality and the resolution that a device can keep up with, from the frames that it draws.
#pragma once

#include "scene/quality.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace updraft::app {

class QualityGovernor {
public:
    // A dense display starts with fewer pixels than it has, unless the first level is the highest.
    QualityGovernor(scene::QualityLevel first, double pixels_per_point);

    // Returns whether the level or the resolution has changed.
    bool note_frame(double frame_s);
    scene::QualityLevel level() const { return shown().level; }
    // Returns the scene's width and height, as a share of the window's.
    double resolution_share() const { return shown().resolution_share; }

private:
    struct Step {
        scene::QualityLevel level;
        double resolution_share;
    };
    // Low Power Mode, and a frame that nobody has touched, hold a page to 30 frames a second. A slow device
    // gives that rate too, so the cheapest step is tried for a moment, to see whether it helps.
    enum class Cap { Unknown, OnTrial, Found, RuledOut };

    const Step& shown() const { return cap_ == Cap::OnTrial ? steps_.back() : steps_[step_]; }
    // Returns the median frame time, once a spell of frames has ended.
    std::optional<double> end_spell(double frame_s);
    void judge_spell(double median_s);
    void step_down(std::size_t count);
    void note_quick_spell();

    std::vector<Step> steps_; // The steps run from the finest to the cheapest.
    std::size_t step_ = 0;
    // The steps before this one have been too slow, and are tried ever more seldom.
    std::size_t ceiling_ = 0;
    int spells_before_retry_ = 30;
    int quick_spells_ = 0;
    Cap cap_ = Cap::Unknown;
    std::vector<double> frames_s_;
    double elapsed_s_ = 0;
};

} // namespace updraft::app
