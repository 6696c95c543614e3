#include "game/putt.hpp"

#include "core/geometry.hpp"
#include "game/aiming.hpp"
#include "physics/bodies/body_traits.hpp"
#include "search/guess.hpp"
#include "search/thrower.hpp"
#include "search/tidied.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace updraft::game {
namespace {

constexpr double fastest_putt_mps = 17;

std::optional<glm::dvec3> nearest_basket(const Throw& setup, std::span<const glm::dvec3> baskets_m,
                                         double most_aside_deg) {
    if (!traits_of(*setup.body).can_be_holed || setup.release.height_m > parameter("height").usual_max)
        return std::nullopt;
    std::optional<glm::dvec3> nearest_m;
    double least_m = longest_putt_m;
    for (const glm::dvec3& basket_m : baskets_m) {
        const glm::dvec2 offset_m = glm::dvec2(basket_m) - setup.from_m;
        const double aside_deg = std::remainder(heading_deg_of(offset_m) - setup.release.heading_deg, 360.0);
        if (glm::length(offset_m) >= least_m || std::abs(aside_deg) > most_aside_deg) continue;
        least_m = glm::length(offset_m);
        nearest_m = basket_m;
    }
    return nearest_m;
}

// The cost is the distance that the putt goes past the basket. A miss in this wind, in a lull or from a
// slightly firm throw counts for many times its length.
double putt_cost(const Throw& setup, const glm::dvec3& basket_m) {
    const auto miss_m = [&](double wind_factor, double speed_factor) {
        Throw attempt = setup;
        attempt.air.wind_mps *= wind_factor;
        attempt.release.speed_mps *= speed_factor;
        return glm::distance(search::crossing_m(attempt, basket_m), basket_m);
    };
    return glm::distance(search::carry_place_m(setup), glm::dvec2(basket_m)) + 50 * miss_m(1, 1) +
           14 * miss_m(0.75, 1) + 30 * miss_m(1, 1.03);
}

} // namespace

std::vector<glm::dvec3> baskets_of(const World& world) {
    std::vector<glm::dvec3> baskets_m;
    for (const Prop& prop : world.def().props)
        if (prop.kind == Prop::Kind::Basket)
            baskets_m.emplace_back(prop.place_m,
                                   world.terrain().height_m(prop.place_m) +
                                       basket::chains_middle_m * prop.size_m / basket::height_m);
    return baskets_m;
}

Goal goal_of_holing(const Throw& setup, const glm::dvec3& basket_m) {
    return {.target_m = glm::dvec2(basket_m) - setup.from_m,
            .target_up_m = basket_m.z - setup.surroundings->height_m(setup.from_m),
            .holes_out = true};
}

std::optional<glm::dvec3> basket_in_reach(const Throw& setup, std::span<const glm::dvec3> baskets_m) {
    const std::optional<FlightNumbers>& numbers = traits_of(*setup.body).flight_numbers.value;
    return nearest_basket(setup, baskets_m, numbers && numbers->speed <= 3 ? 180 : 30);
}

std::optional<glm::dvec3> basket_putted_at(const Throw& setup, std::span<const glm::dvec3> baskets_m) {
    return setup.release.speed_mps <= fastest_putt_mps ? nearest_basket(setup, baskets_m, 35) : std::nullopt;
}

Release suggested_putt(Throw setup, const glm::dvec3& basket_m, double top_mps) {
    // Each shape is a launch and a nose. A little loft arrives softly, and a nose that is a little down keeps
    // the wind from lifting or dropping the putt.
    constexpr std::array<glm::dvec2, 5> shapes_deg{{{8, -3}, {11, 0}, {12, -6}, {15, -3}, {16, -8}}};
    constexpr double hand_m = 1.2;
    const glm::dvec2 rise_m(glm::distance(glm::dvec2(basket_m), setup.from_m),
                            basket_m.z - setup.surroundings->height_m(setup.from_m) -
                                basket::chains_middle_m);
    const double slope_deg = std::clamp(elevation_deg_of({rise_m.x, 0, rise_m.y}), -50.0, 50.0);
    const Style style = in_that_hand(Style::RightBackhand, is_left_handed(setup.release.style));
    const search::Aim aim{.target_m = basket_m,
                          .height_m = basket_m.z,
                          .speed = vary_speed_with_spin(1, std::min(top_mps, fastest_putt_mps)),
                          .halvings = 10,
                          .steering = search::Aim::Steering::Heading};
    // Coarse steps are enough to tell the shapes apart.
    Throw rough = setup;
    rough.rate_hz = 60;
    double least_cost = std::numeric_limits<double>::infinity();
    for (const glm::dvec2& shape_deg : shapes_deg) {
        rough.release = {.heading_deg = heading_deg_of(aim.target_m - setup.from_m),
                         .launch_deg = shape_deg.x + slope_deg,
                         .nose_deg = shape_deg.y,
                         .height_m = hand_m,
                         .style = style};
        rough.release = search::guess_release(rough, aim);
        if (const double cost = putt_cost(rough, basket_m); cost < least_cost) {
            least_cost = cost;
            setup.release = rough.release;
        }
    }
    return tidied(search::guess_release(setup, aim));
}

} // namespace updraft::game
