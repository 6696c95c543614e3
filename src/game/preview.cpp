#include "game/preview.hpp"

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

} // namespace updraft::game
