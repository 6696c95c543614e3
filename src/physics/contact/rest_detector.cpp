#include "physics/contact/rest_detector.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace updraft {

bool RestDetector::is_at_rest(const Step& step) {
    // A body that has been in the air this long starts afresh, however slowly it floated.
    constexpr double longest_hop_s = 0.2;
    if (step.time_s - last_time_s_ > longest_hop_s) moving_until_s_ = anchored_at_s_ = step.time_s;
    last_time_s_ = step.time_s;
    const bool stopped = has_stopped(step);
    return only_creeps(step) || stopped;
}

// A body has stopped if it has been slow for a while, and is not gathering speed as a toppling one does.
bool RestDetector::has_stopped(const Step& step) {
    constexpr double resting_speed_mps = 0.03;
    constexpr double jitter_mps = 0.002;
    constexpr double resting_time_s = 0.25;
    const bool is_gathering = step.speed_mps > 1.3 * slowest_mps_ + jitter_mps;
    const bool is_still = step.is_touching && step.speed_mps < resting_speed_mps && !is_gathering;
    slowest_mps_ = is_still ? std::min(slowest_mps_, step.speed_mps) : step.speed_mps;
    if (!is_still) moving_until_s_ = step.time_s;
    return step.time_s - moving_until_s_ >= resting_time_s;
}

// Wind or a slope can keep a body inching along, or rocking in one place, for ever. One that still spins or
// rocks briskly gets longer, so that a disc that spins like a coin can fall over first.
bool RestDetector::only_creeps(const Step& step) {
    constexpr double creep_m = 1;
    constexpr double creep_time_s = 4;
    constexpr double brisk_time_s = 20;
    if (glm::distance(step.position_m, anchor_m_) > creep_m) {
        anchor_m_ = step.position_m;
        anchored_at_s_ = step.time_s;
    }
    if (step.speed_mps > brisk_mps) brisk_until_s_ = step.time_s;
    return step.is_touching && (step.time_s - std::max(anchored_at_s_, brisk_until_s_) >= creep_time_s ||
                                step.time_s - anchored_at_s_ >= brisk_time_s);
}

} // namespace updraft
