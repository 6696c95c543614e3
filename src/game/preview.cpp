#include "game/preview.hpp"

#include "physics/bodies/body_traits.hpp"
#include "search/guess.hpp"

#include <algorithm>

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

Preview preview_of(const Stance& stance, bool is_brief) {
    constexpr std::size_t most_brief_points = 36;
    const Throw setup = stance.next_throw();
    Preview preview = predict(setup);
    if (is_brief) {
        preview.path_m.resize(std::min(most_brief_points, 1 + preview.path_m.size() * 2 / 5));
        preview.result = {};
    }
    // Cloth goes on moving while the body flies to it, so a path that passes this near counts too.
    constexpr double sway_m = 0.3;
    preview.cloth = cloth_in_way(preview.path_m, traits_of(*setup.body).capsule.value.radius_m + sway_m,
                                 stance.sandbox().cloth_system());
    if (const std::optional<glm::dvec3> basket_m = stance.putt_basket_m())
        preview.crossing_m = search::crossing_m(setup, *basket_m);
    return preview;
}

} // namespace updraft::game
