// The calm among trees and behind them.
#pragma once

#include "physics/land/sectors.hpp"

#include <span>

namespace updraft::land {

class Shelter {
public:
    // There must be a crown.
    explicit Shelter(std::span<const Crown> crowns);

    // Returns the share of the wind that is left.
    float wind_share(const glm::dvec2& place_m, float height_m, const Bearing& bearing) const;

private:
    // Each value of the trees and of the shelter holds a quantity, and then that quantity times the trees'
    // height.
    std::vector<glm::vec2> march(double wind_from_deg) const;

    Grid grid_;
    std::vector<glm::vec2> trees_; // The quantity is the crowns' frontal area over the ground's.
    Sectors<glm::vec2> shelter_;   // The quantity is the share of the wind that is lost.
};

} // namespace updraft::land
