// Steps a spear and a flag in a game's own loop, over that game's own terrain.
#include <updraft/updraft.hpp>

#include <array>
#include <cmath>
#include <iostream>
#include <memory>

// The height is all that the physics needs to know.
struct Dunes : updraft::Surroundings {
    double height_m(const glm::dvec2& place_m) const override { return 1.5 * std::sin(place_m.y / 9); }
};

int main() try {
    const auto dunes = std::make_shared<const Dunes>();
    const updraft::Wind wind({.wind_mps = 7, .wind_from_deg = 270, .gust = 1});
    const auto body = updraft::load_body("spear");
    const updraft::Throw setup{
        .body = body, .release = body->def().release, .air = wind.air(), .surroundings = dunes};

    updraft::Flight spear(setup);
    updraft::Cloth flag(
        {.fabric = updraft::load_fabric("silk"), .foot_m = {2, 10, dunes->height_m({2, 10})}});
    while (!spear.ended()) {
        // Step the cloth first, and give it the flights that could strike it.
        flag.step(wind, *dunes, spear.time_s(), 1 / setup.rate_hz, std::array{&spear});
        spear.step();
        // Here a game would draw spear.state() and each flag.position_m(column, row).
    }

    const bool is_stuck = spear.result().outcome == updraft::Outcome::Stuck;
    std::cout << "The spear " << (is_stuck ? "stuck" : "fell") << " at " << spear.result().end.distance_m()
              << " m. "
              << "The wind pulls the flag with " << glm::length(flag.air_force_n()) << " N.\n";
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
