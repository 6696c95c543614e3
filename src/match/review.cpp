#include "match/review.hpp"

#include "core/geometry.hpp"
#include "formats/text.hpp"
#include "game/putt.hpp"
#include "match/default_throws.hpp"
#include "search/guess.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace updraft::match {
namespace {

std::vector<std::string> offset_words(const glm::dvec2& off_m, double least_m, Units units,
                                      bool is_upright = false) {
    std::vector<std::string> parts;
    if (std::abs(off_m.y) >= least_m)
        parts.push_back(length_text(std::abs(off_m.y), units, 1) + (off_m.y > 0 ? " right" : " left"));
    const std::array ways = is_upright ? std::array{" down", " up"} : std::array{" short", " long"};
    if (std::abs(off_m.x) >= least_m)
        parts.push_back(length_text(std::abs(off_m.x), units, 1) + ways.at(off_m.x > 0 ? 1 : 0));
    return parts;
}

// Leaves are a thicket that holds nothing, and a first contact above any rock or basket is with wood.
bool hits_tree(const World& world, const FlightRecord& flight) {
    constexpr double lowest_m = 3;
    const double aloft_s = flight.result.carry.value_or(flight.result.end).time_s;
    for (const FlightSample& sample : flight.samples) {
        const glm::dvec3& point_m = sample.state.position_m;
        if (const Thicket thicket = world.thicket_at(point_m);
            thicket.density_kgm3 > 0 && thicket.hold_pa == 0)
            return true;
        if (sample.time_s >= aloft_s) return point_m.z > world.height_m(point_m) + lowest_m;
    }
    return false;
}

} // namespace

Review review_of(const Match& match, const Turn& turn, const PlayedThrow& released,
                 const FlightRecord& flight) {
    const Throw& aimed = released.aimed;
    const FlightRecord meant = roll_out(aimed);
    const ThrowingLine end{meant.samples.back().state.position_m,
                           heading_deg_of(turn.target_m - turn.from_m)};
    Review review{released.swing
                      ? game::swing_words(aimed.release, *aimed.body, match.ability_of(turn.player),
                                          *released.swing, turn.putt_m(*aimed.body))
                      : "A slightly uneven release",
                  end.ahead_and_right_m(flight.samples.back().state.position_m),
                  match.mode().judge(match, turn, meant),
                  game::basket_putted_at(aimed, game::baskets_of(*match.world())).has_value(),
                  {}};
    review.hit_tree = hits_tree(*match.world(), flight);
    review.is_holed = turn.is_holed_by(flight);
    review.was_aimed_in = turn.is_holed_by(meant);
    Throw in_calm = aimed;
    in_calm.air.wind_mps = 0;
    if (review.is_putt) {
        const glm::dvec3 blown_m =
            search::crossing_m(aimed, turn.target_m) - search::crossing_m(in_calm, turn.target_m);
        review.blown_m = {blown_m.z, glm::dot(blown_m, direction_of(end.heading_deg + 90))};
    } else if (review.land_effect = game::land_effect_of(flight); !review.land_effect) {
        review.blown_m = -end.ahead_and_right_m(roll_out(in_calm).samples.back().state.position_m);
    }
    const std::size_t stride = 1 + meant.samples.size() / 100;
    for (std::size_t i = 0; i < meant.samples.size(); i += stride)
        review.aimed_path_m.push_back(meant.samples[i].state.position_m);
    review.aimed_path_m.push_back(meant.samples.back().state.position_m);
    return review;
}

std::string cost_words(const Match& match, const Turn& turn, const Ruling& ruling, const Review& review,
                       Units units) {
    const bool is_holed = review.is_holed && !ruling.is_penalty();
    const bool was_aimed_in = review.was_aimed_in && !review.aimed_ruling.is_penalty();
    if (is_holed)
        return review.cause +
               (was_aimed_in ? ": it went in as aimed" : ", and lucky: as aimed it would have missed");
    if (was_aimed_in) return review.cause + ": as aimed it would have gone in";
    const std::vector<std::string> blown =
        offset_words(review.blown_m, review.is_putt ? 0.1 : 4, units, review.is_putt);
    const std::string wind = blown.empty() ? "" : ". The wind took it " + joined(blown, " and ");
    if (review.is_putt) return review.cause + ", but as aimed it would have missed too" + wind;

    const std::vector<std::string> parts = offset_words(review.off_m, 0.3, units);
    // After a tree, the difference from a flight in other air is luck, and no work of the wind.
    const std::string air = review.land_effect ? ". " + review.land_effect->words(units) : wind;
    const std::string reason = review.hit_tree ? ". It hit a tree" : air;
    if (parts.empty() && ruling.call == review.aimed_ruling.call)
        return review.cause +
               (review.hit_tree ? ": it flew as aimed, into a tree" : ": it flew as aimed" + air);
    return fmt::format(
        "{}{}{}. As aimed: {}{}", review.cause, parts.empty() ? "" : ": ", joined(parts),
        lower_case(match.mode().ruling_words(match, turn, review.aimed_ruling, units).headline), reason);
}

} // namespace updraft::match
