// The land's wind along one body's path. It is known only at points some metres apart, so it is read as
// seldom, ahead of the body, and blended in between.
#pragma once

#include "physics/land/wind_over_land.hpp"

#include <glm/vec4.hpp>

#include <cstdint>

namespace updraft::land {

class PathWind {
public:
    // A body cannot be trusted to go straight for more samples than this.
    static constexpr std::uint32_t most_samples = 8;

    // Each vector holds the velocity in m/s, and then the gusts' share.
    struct Ramp {
        glm::vec4 now{};
        glm::vec4 change{}; // This is added for each sample.
        std::uint32_t samples_left = 0;
    };

    PathWind() = default;
    // The surroundings must outlive this.
    PathWind(const Wind& wind, const Surroundings& surroundings, const glm::dvec3& release_m);

    // Returns false if there is no wind, or no land to change it.
    explicit operator bool() const { return static_cast<bool>(land_); }
    kernel::MeanFlow<float> mean() const { return {{ramp.now.x, ramp.now.y, ramp.now.z}, ramp.now.w}; }
    // Moves on to the next sample of the wind, which the body expects to reach by `move_m`.
    void advance(const glm::dvec3& position_m, const glm::dvec3& move_m) {
        if (ramp.samples_left == 0) look_ahead(position_m, move_m);
        --ramp.samples_left;
        ramp.now += ramp.change;
    }

    Ramp ramp;

private:
    void look_ahead(const glm::dvec3& position_m, const glm::dvec3& move_m);
    glm::vec4 read(const glm::dvec3& position_m) const;

    WindOverLand land_;
    const Surroundings* surroundings_ = nullptr;
};

} // namespace updraft::land
