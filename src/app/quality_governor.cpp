#include "app/quality_governor.hpp"

#include <algorithm>

namespace updraft::app {

bool QualityGovernor::note_frame(double frame_s) {
    constexpr double spell_s = 2;
    constexpr double slow_s = 1 / 42.0;
    constexpr double quick_s = 1 / 56.0; // A frame waits for the display, which is seldom under 60 Hz.
    constexpr int spells_before_rise = 3;

    frames_s_.push_back(frame_s);
    elapsed_s_ += frame_s;
    if (elapsed_s_ < spell_s) return false;
    // The median is used, so that one stall changes nothing.
    std::ranges::sort(frames_s_);
    const double median_s = frames_s_[frames_s_.size() / 2];
    frames_s_.clear();
    elapsed_s_ = 0;

    const scene::QualityLevel before = level_;
    const auto moved = [&](int steps) {
        return static_cast<scene::QualityLevel>(static_cast<int>(before) + steps);
    };
    quick_spells_ = median_s < quick_s ? quick_spells_ + 1 : 0;
    if (median_s > slow_s && level_ != scene::QualityLevel::Low) {
        level_ = ceiling_ = moved(-1);
    } else if (quick_spells_ >= spells_before_rise && level_ < ceiling_) {
        level_ = moved(1);
        quick_spells_ = 0;
    }
    return level_ != before;
}

} // namespace updraft::app
