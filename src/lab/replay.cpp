#include "lab/replay.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace updraft::lab {
namespace {

std::ptrdiff_t sample_before(const FlightRecord& flight, double time_s) {
    const auto after = std::ranges::upper_bound(flight.samples, time_s, {}, &FlightSample::time_s);
    return std::max<std::ptrdiff_t>(after - flight.samples.begin() - 1, 0);
}

} // namespace

void Replay::advance(double frame_s) {
    if (!is_playing) return;
    time_s += speed * frame_s;
    if (has_ended()) seek(time_s);
}

void Replay::toggle() {
    is_playing = !is_playing;
    if (has_ended()) time_s = 0;
}

void Replay::seek(double to_s) {
    is_playing = false;
    time_s = std::clamp(to_s, 0.0, duration_s());
}

void Replay::step(int samples) {
    seek(flight
             ->samples[std::clamp<std::ptrdiff_t>(sample_before(*flight, time_s) + samples, 0,
                                                  std::ssize(flight->samples) - 1)]
             .time_s);
}

FlightSample Replay::sample() const {
    const std::size_t index = sample_before(*flight, time_s);
    FlightSample now = flight->samples[index];
    if (index + 1 == flight->samples.size()) return now;
    const FlightSample& next = flight->samples[index + 1];
    const double share = (time_s - now.time_s) / (next.time_s - now.time_s);
    now.time_s = time_s;
    now.state.position_m = glm::mix(now.state.position_m, next.state.position_m, share);
    now.state.attitude = glm::slerp(now.state.attitude, next.state.attitude, share);
    return now;
}

} // namespace updraft::lab
