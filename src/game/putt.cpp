#include "game/putt.hpp"

#include "core/geometry.hpp"
#include "game/aiming.hpp"
#include "game/range_finding.hpp"
#include "physics/bodies/body_traits.hpp"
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

// Gives the putt the speed and the heading that bring it to the chains.
void aim_putt(Throw& setup, const glm::dvec3& basket_m, double top_mps) {
    const glm::dvec2 offset_m = glm::dvec2(basket_m) - setup.from_m;
    const auto set_speed = [&](double speed_mps) {
        setup.release.speed_mps = speed_mps;
        setup.release.spin_rpm = setup.body->usual_spin_rpm(speed_mps);
    };
    setup.release.heading_deg = heading_deg_of(offset_m);
    for (int round = 0; round < 2; ++round) {
        set_speed(bisect(1, std::min(top_mps, fastest_putt_mps), 10, [&](double speed_mps) {
            set_speed(speed_mps);
            const glm::dvec3 point_m = crossing_m(setup, basket_m);
            return point_m.z >= basket_m.z && glm::dot(glm::dvec2(point_m - basket_m), offset_m) > -0.01;
        }));
        const glm::dvec2 reached_m = glm::dvec2(crossing_m(setup, basket_m)) - setup.from_m;
        setup.release.heading_deg +=
            std::remainder(heading_deg_of(offset_m) - heading_deg_of(reached_m), 360.0);
    }
}

// In metres past the basket. A miss in this wind, in a lull or from a slightly firm throw counts for many of
// those.
double putt_cost(Throw setup, const glm::dvec3& basket_m) {
    const double past_m = glm::distance(carry_place_m(setup), glm::dvec2(basket_m));
    const double miss_m = glm::distance(crossing_m(setup, basket_m), basket_m);
    Throw in_lull = setup;
    in_lull.air.wind_mps *= 0.75;
    const double lull_miss_m = glm::distance(crossing_m(in_lull, basket_m), basket_m);
    setup.release.speed_mps *= 1.03;
    const double firm_miss_m = glm::distance(crossing_m(setup, basket_m), basket_m);
    return past_m + 50 * miss_m + 14 * lull_miss_m + 30 * firm_miss_m;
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

glm::dvec3 crossing_m(const Throw& setup, const glm::dvec3& basket_m) {
    const glm::dvec3 ahead = direction_of(heading_deg_of(glm::dvec2(basket_m) - setup.from_m));
    return open_flight_end_m(setup,
                             [&](const glm::dvec3& point_m) { return glm::dot(basket_m - point_m, ahead); });
}

Release suggested_putt(Throw setup, const glm::dvec3& basket_m, double top_mps) {
    // Launch and nose. A loft stops soonest, and a nose that is down keeps the wind from lifting or dropping
    // it.
    constexpr std::array<glm::dvec2, 6> shapes_deg{
        {{10, -6}, {20, -5}, {25, -15}, {21, -15}, {24, -21}, {16, -13}}};
    constexpr double hand_m = 1.2;
    const glm::dvec2 rise_m(glm::distance(glm::dvec2(basket_m), setup.from_m),
                            basket_m.z - setup.surroundings->height_m(setup.from_m) -
                                basket::chains_middle_m);
    const double slope_deg = std::clamp(elevation_deg_of({rise_m.x, 0, rise_m.y}), -50.0, 50.0);
    const Style style = in_that_hand(Style::RightBackhand, is_left_handed(setup.release.style));
    Release best;
    double least_cost = std::numeric_limits<double>::infinity();
    for (const glm::dvec2& shape_deg : shapes_deg) {
        setup.release = {.launch_deg = shape_deg.x + slope_deg,
                         .nose_deg = shape_deg.y,
                         .height_m = hand_m,
                         .style = style};
        aim_putt(setup, basket_m, top_mps);
        if (const double cost = putt_cost(setup, basket_m); cost < least_cost) {
            least_cost = cost;
            best = setup.release;
        }
    }
    return tidied(best);
}

} // namespace updraft::game
