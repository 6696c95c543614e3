#include "game/preview.hpp"

#include <algorithm>
#include <vector>

namespace updraft::game {

Preview predict(const Throw& setup) {
    constexpr double longest_s = 30;
    constexpr int steps_per_point = 6;
    Flight flight(setup);
    Preview preview;
    for (int step = 0; !flight.result().carry && flight.time_s() < longest_s; ++step) {
        if (step % steps_per_point == 0) preview.path_m.push_back(flight.state().position_m);
        flight.step();
    }
    preview.path_m.push_back(flight.state().position_m);
    preview.result = flight.result();
    return preview;
}

Preview glimpse(const Throw& setup) {
    constexpr std::size_t most_points = 36;
    std::vector<glm::dvec3> path_m = predict(setup).path_m;
    path_m.resize(std::min(most_points, 1 + path_m.size() * 2 / 5));
    return {path_m, {}};
}

} // namespace updraft::game
