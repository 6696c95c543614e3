#pragma once

#include <cstdint>
#include <random>

namespace updraft {

// The standard fixes its engines but not its distributions, so a seed would differ between libraries.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    double uniform(double low = 0, double high = 1) {
        return low + (high - low) * (static_cast<double>(engine_()) / 4294967296.0);
    }

    int below(int count) { return static_cast<int>(uniform(0, count)); }

private:
    std::mt19937 engine_;
};

} // namespace updraft
