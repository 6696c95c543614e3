#include "match/review.hpp"

#include "core/geometry.hpp"
#include "formats/text.hpp"
#include "game/putt.hpp"
#include "match/default_throws.hpp"

#include <fmt/format.h>

#include <cmath>

namespace updraft::match {
namespace {

std::vector<std::string> offset_words(const glm::dvec2& off_m, double least_m, Units units) {
    std::vector<std::string> parts;
    if (std::abs(off_m.y) >= least_m)
        parts.push_back(length_text(std::abs(off_m.y), units, 1) + (off_m.y > 0 ? " right" : " left"));
    if (std::abs(off_m.x) >= least_m)
        parts.push_back(length_text(std::abs(off_m.x), units, 1) + (off_m.x > 0 ? " long" : " short"));
    return parts;
}

} // namespace

Review review_of(const Match& match, const Turn& turn, const PlayedThrow& released,
                 const FlightRecord& flight) {
    const Throw& aimed = released.aimed;
    const FlightRecord meant = roll_out(aimed);
    const ThrowingLine end{meant.samples.back().state.position_m,
                           heading_deg_of(turn.target_m - turn.from_m)};
    Review review{released.swing ? game::swing_words(aimed.release, *aimed.body, match.skill_of(turn.player),
                                                     *released.swing)
                                 : "A slightly uneven release",
                  end.ahead_and_right_m(flight.samples.back().state.position_m),
                  match.mode().judge(match, turn, meant),
                  game::basket_putted_at(aimed, game::baskets_of(*match.world())).has_value(),
                  {}};
    review.land_effect = game::land_effect_of(flight);
    if (!review.land_effect) {
        Throw in_calm = aimed;
        in_calm.air.wind_mps = 0;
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
    const bool is_holed = ruling.call == Call::Holed;
    const bool was_aimed_in = review.aimed_ruling.call == Call::Holed;
    if (is_holed)
        return review.cause +
               (was_aimed_in ? ": it went in as aimed" : ", and lucky: as aimed it would have missed");
    if (was_aimed_in) return review.cause + ": as aimed it would have gone in";
    if (review.is_putt) return review.cause + ", but as aimed it would have missed too";

    const std::vector<std::string> parts = offset_words(review.off_m, 0.3, units);
    const std::string land = review.land_effect ? ". " + review.land_effect->words(units) : "";
    if (parts.empty() && ruling.call == review.aimed_ruling.call) {
        const std::vector<std::string> blown = offset_words(review.blown_m, 4, units);
        return review.cause + ": it flew as aimed" +
               (blown.empty() ? land : ". The wind took it " + joined(blown, " and "));
    }
    return fmt::format(
        "{}{}{}. As aimed: {}{}", review.cause, parts.empty() ? "" : ": ", joined(parts),
        lower_case(match.mode().ruling_words(match, turn, review.aimed_ruling, units).headline), land);
}

} // namespace updraft::match
