#include "match/seat.hpp"

#include "core/geometry.hpp"
#include "match/default_throws.hpp"
#include "search/arm.hpp"

#include <algorithm>

namespace updraft::match {

void Seat::take_turn(const Turn& turn, const Bodies& bodies) {
    turn_ = turn;
    std::vector<game::PutBody> bag;
    for (const std::shared_ptr<const Body>& body : bodies) {
        // A bag may hold two of a kind.
        const bool is_taken = std::ranges::count(bag, body->def().source, &game::PutBody::id) > 0;
        bag.push_back({is_taken ? game::own_disc_id(bag.size()) : body->def().source, body});
    }
    stance_.replace_bag(bag);
    stance_.enter(game::Phase::Aim);
}

std::shared_ptr<const Body> Seat::deal(const Turn& turn) {
    take_turn(turn, bodies_);
    return bodies_.at(match_.mode().suitable_body(match_, turn, bodies_));
}

Throw Seat::opening_throw(const std::shared_ptr<const Body>& body, bool is_left_handed) const {
    Throw setup = bare_throw(match_, turn_, body, is_left_handed);
    setup.release = match_.mode().opening_release(match_, turn_, setup);
    return setup;
}

void Seat::load(Throw setup) const {
    setup.time_s = turn_.gust_time_s();
    const World& world = stance_.world();
    const glm::dvec3 to_target_m(turn_.target_m - turn_.from_m,
                                 world.height_m(turn_.target_m) - world.height_m(turn_.from_m));
    stance_.load({setup, std::clamp(elevation_deg_of(to_target_m), -20.0, 20.0) * 0.7 + 1});
}

PlayedThrow Seat::play(const std::optional<game::Swing>& swing) const {
    PlayedThrow played{stance_.next_throw(), stance_.next_throw(), swing};
    const Body& body = *played.aimed.body;
    const Release& aimed = played.aimed.release = within_reach(played.aimed.release, body, ability());
    played.thrown.release = swing ? game::swung(aimed, body, ability(), *swing, turn_.putt_m(body))
                                  : match_.spread_of(turn_, body, aimed).attempt(aimed, match_.draw());
    played.aimed = rounded_for_code(played.aimed);
    played.thrown = rounded_for_code(played.thrown);
    return played;
}

bool Seat::has_wound_up(double aimed_for_s, bool is_hurried) const {
    constexpr double wind_up_s = 0.8;
    constexpr double release_s = 1.4;
    if (is_hurried || aimed_for_s >= wind_up_s) stance_.enter(game::Phase::Power);
    return is_hurried || aimed_for_s >= release_s;
}

} // namespace updraft::match
