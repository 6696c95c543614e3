// Smooth, repeatable noise for land and textures.
#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <cstdint>

namespace updraft {

// Returns a value from -1 to 1, with no pattern between neighbours.
inline float lattice_noise(int x, int y, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(y) * 0x85EBCA77U + seed * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
    return static_cast<float>((bits ^ (bits >> 15U)) >> 8U) / 8388608.0F - 1;
}

// Returns a value from -1 to 1, with features about 1 apart. A period makes it repeat, for points >= 0.
inline float smooth_noise(const glm::vec2& point, std::uint32_t seed, int period = 0) {
    glm::ivec2 low(point);
    low -= glm::ivec2(glm::lessThan(point, glm::vec2(low)));
    const glm::vec2 within = point - glm::vec2(low);
    const glm::vec2 ease = within * within * (3.0F - 2.0F * within);
    glm::ivec2 high = low + 1;
    if (period > 0) {
        low %= period;
        high %= period;
    }
    return glm::mix(glm::mix(lattice_noise(low.x, low.y, seed), lattice_noise(high.x, low.y, seed), ease.x),
                    glm::mix(lattice_noise(low.x, high.y, seed), lattice_noise(high.x, high.y, seed), ease.x),
                    ease.y);
}

// Sums octaves of smooth noise, each twice as fine and half as strong as the last.
inline float fractal_noise(glm::vec2 point, int octaves, std::uint32_t seed, int period = 0) {
    float sum = 0;
    float strength = 0.6F;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * smooth_noise(point, seed + octave, period << octave);
        // Turning each octave hides the lattice, but would break a repeat.
        point = period > 0 ? point * 2.0F
                           : glm::vec2(1.6F * point.x - 1.2F * point.y, 1.2F * point.x + 1.6F * point.y);
        strength /= 2;
    }
    return sum;
}

} // namespace updraft
