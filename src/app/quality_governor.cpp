#include "app/quality_governor.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::app {

QualityGovernor::QualityGovernor(scene::QualityLevel first, double pixels_per_point) {
    using enum scene::QualityLevel;
    // Pixels beyond one and a half to the point are given up before shadows and reflections are.
    const double sharp_share = std::min(1.0, 1.5 / pixels_per_point);
    steps_.push_back({High, 1});
    if (sharp_share < 0.7) steps_.push_back({High, std::sqrt(sharp_share)});
    if (sharp_share < 1) steps_.push_back({High, sharp_share});
    steps_.push_back({Medium, sharp_share});
    for (const double share : {1.0, 0.8, 0.65, 0.5}) steps_.push_back({Low, share * sharp_share});
    while (steps_[step_].level != first) ++step_;
}

bool QualityGovernor::note_frame(double frame_s) {
    const Step* before = &shown();
    if (const std::optional<double> median_s = end_spell(frame_s)) judge_spell(*median_s);
    return &shown() != before;
}

std::optional<double> QualityGovernor::end_spell(double frame_s) {
    frames_s_.push_back(frame_s);
    elapsed_s_ += frame_s;
    if (elapsed_s_ < (cap_ == Cap::OnTrial ? 1 : 2)) return std::nullopt;
    // The median is used, so that one stall changes nothing.
    std::ranges::sort(frames_s_);
    const double median_s = frames_s_[frames_s_.size() / 2];
    frames_s_.clear();
    elapsed_s_ = 0;
    return median_s;
}

void QualityGovernor::judge_spell(double median_s) {
    const double rate_hz = 1 / median_s;
    const bool looks_capped = std::abs(rate_hz - 30) < 2;
    if (cap_ == Cap::OnTrial) {
        cap_ = looks_capped ? Cap::Found : Cap::RuledOut;
        if (!looks_capped) step_down(1);
    } else if (rate_hz > 56) { // A frame waits for the display, which is seldom under 60 Hz.
        note_quick_spell();
        return;
    } else if (looks_capped && cap_ != Cap::RuledOut) {
        if (cap_ == Cap::Unknown) cap_ = Cap::OnTrial;
    } else if (rate_hz < 42) {
        step_down(rate_hz < 15 ? 2 : 1);
    }
    quick_spells_ = 0;
}

void QualityGovernor::step_down(std::size_t count) {
    step_ = ceiling_ = std::min(step_ + count, steps_.size() - 1);
}

void QualityGovernor::note_quick_spell() {
    cap_ = Cap::Unknown;
    const bool is_retry = step_ <= ceiling_;
    if (step_ == 0 || ++quick_spells_ < (is_retry ? spells_before_retry_ : 3)) return;
    if (is_retry) {
        ceiling_ = 0;
        spells_before_retry_ *= 2;
    }
    --step_;
    quick_spells_ = 0;
    // If the next spell is slow, this step is the cause.
    cap_ = Cap::RuledOut;
}

} // namespace updraft::app
