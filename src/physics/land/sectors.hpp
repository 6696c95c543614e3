// What lies downwind of hills and trees depends on the wind's direction. It is worked out for fixed sectors,
// each when it is first needed, and blended between them. So the wind can turn, or a sweep can try every
// direction, at little cost.
#pragma once

#include "physics/land/grid.hpp"

#include <array>
#include <atomic>
#include <cmath>
#include <mutex>
#include <vector>

namespace updraft::land {

constexpr int sector_count = 24;
constexpr double sector_deg = 360.0 / sector_count;

// The two sectors on either side of a direction.
struct Bearing {
    explicit Bearing(double wind_from_deg) {
        const double sectors = std::floor(wind_from_deg / sector_deg);
        first = (static_cast<int>(sectors) % sector_count + sector_count) % sector_count;
        share_of_next = static_cast<float>(wind_from_deg / sector_deg - sectors);
    }
    double wind_from_deg() const { return (first + double{share_of_next}) * sector_deg; }

    int first;
    float share_of_next;
};

template <class Value>
class Sectors {
public:
    // `march` takes a direction, and returns a value for each point of the grid.
    template <class MakeField>
    Value at(const Bearing& bearing, const Corners& corners, const MakeField& march) const {
        const Value first = corners.blend(field(bearing.first, march));
        if (bearing.share_of_next == 0) return first;
        return first + (corners.blend(field((bearing.first + 1) % sector_count, march)) - first) *
                           bearing.share_of_next;
    }

private:
    template <class MakeField>
    const Value* field(int sector, const MakeField& march) const {
        if (const Value* values = ready_[sector].load(std::memory_order_acquire)) return values;
        const std::scoped_lock lock(mutex_);
        if (fields_[sector].empty()) fields_[sector] = march(sector * sector_deg);
        ready_[sector].store(fields_[sector].data(), std::memory_order_release);
        return fields_[sector].data();
    }

    mutable std::array<std::atomic<const Value*>, sector_count> ready_{};
    mutable std::array<std::vector<Value>, sector_count> fields_;
    mutable std::mutex mutex_;
};

} // namespace updraft::land
