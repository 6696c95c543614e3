// Every sound, made from noise and ringing modes.
#pragma once

#include <cstdint>
#include <vector>

namespace updraft::sound {

constexpr int sample_rate_hz = 44100;

// Wind and Flap loop.
enum class Sound { Wind, Flap, Release, Turf, Sand, Rock, Splash, Wood, Metal, Leaves, Chains, Cheer };
constexpr std::size_t sound_count = 12;

// Returns one channel, which peaks at nine tenths of full scale.
std::vector<std::int16_t> synthesise(Sound sound);

} // namespace updraft::sound
