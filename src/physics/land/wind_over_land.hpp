#pragma once

#include "physics/kernel/types.hpp"
#include "physics/land/sectors.hpp"

#include <updraft/air.hpp>

namespace updraft::land {

// One wind over one land. The land's wind must outlive it.
class WindOverLand {
public:
    WindOverLand() = default;
    WindOverLand(const Wind& wind, const Surroundings& surroundings);

    // Returns false if there is no wind, or no land to change it.
    explicit operator bool() const { return model_ != nullptr; }
    float stated_mps() const { return speed_mps_; }
    // Returns what takes the place of the stated wind here. The profile with height is still to be applied.
    kernel::MeanFlow<float> at(const glm::dvec2& place_m, float height_m) const;

private:
    const Model* model_ = nullptr;
    Bearing bearing_{0};
    glm::vec2 downwind_{};
    float speed_mps_ = 0;
};

} // namespace updraft::land
