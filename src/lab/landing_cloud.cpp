#include "lab/landing_cloud.hpp"

namespace updraft::lab {

LandingCloud fly_cloud(Volley& volley, const Throw& meant, const Spread& spread,
                       const std::atomic<bool>* stop) {
    constexpr std::size_t attempts = 2048;
    const auto describe = [&](std::size_t index, Throw& setup) {
        setup.release = spread.attempt(meant.release, index);
        setup.time_s = 7.3 * static_cast<double>(index);
    };
    LandingCloud cloud;
    for (const Landing& landing : volley.fly(meant, attempts, describe, {.monitor = {stop}})) {
        if (!landing.carry) continue;
        cloud.places_m.push_back(meant.from_m + glm::dvec2(landing.carry->east_m, landing.carry->north_m));
        if (landing.surface == Surface::Water) cloud.water_share += 1.0 / attempts;
    }
    cloud.outlines = outlines_of(cloud.places_m);
    return cloud;
}

} // namespace updraft::lab
