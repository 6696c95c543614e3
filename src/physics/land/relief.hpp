// What hills do to the wind: a linear flow over them, and a slack lee behind steep ones.
#pragma once

#include "physics/land/sectors.hpp"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace updraft::land {

// The hills' effect at one place and height.
struct HillTerms {
    // This symmetric tensor times the wind's direction is the share that the wind gains: xx, yy and xy.
    glm::vec3 speed_up{0};
    glm::vec2 slope{0}; // The flow follows this slope, which is the ground's, smoothed with height.
    float lee_m = 0;    // The slack air behind a steep slope is this deep.
};

class Relief {
public:
    // Returns null if the ground is level.
    static std::unique_ptr<const Relief> of(const Surroundings& ground, const LandArea& area,
                                            JobSystem& jobs);
    Relief(const Grid& grid, std::vector<float> heights_m, JobSystem& jobs);

    // Beyond the area, the land is its mirror image.
    HillTerms at(const glm::dvec2& place_m, float height_m, const Bearing& bearing) const;
    // Returns 1 well inside the area, and falls to 0 at its edge.
    float presence(const glm::dvec2& place_m) const;

private:
    static constexpr int levels = 5;

    // One point's terms at all the levels lie together, since a sample reads two of them.
    struct Column {
        std::array<glm::vec4, levels> tensor_and_east_slope;
        std::array<float, levels> north_slope;
    };

    void fill_level(int level, const std::vector<float>& spectrum_m);
    void keep_level_ground_plain();
    std::vector<float> march_lee(double wind_from_deg) const;

    Grid grid_;
    std::vector<float> heights_m_;
    std::vector<Column> columns_;
    Sectors<float> lee_m_;
};

} // namespace updraft::land
