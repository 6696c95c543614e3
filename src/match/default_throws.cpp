#include "match/default_throws.hpp"

#include "match/challenges/challenge.hpp"
#include "physics/ground.hpp"

#include <updraft/files.hpp>

namespace updraft::match {

namespace {

Bodies bodies_named(const std::vector<std::string>& names) {
    Bodies bodies;
    for (const std::string& name : names) bodies.push_back(load_body(name));
    return bodies;
}

} // namespace

Bodies bodies_for(const Mode& mode) { return bodies_named(mode.traits.body_names); }

Bodies bodies_for(const Match& match) {
    return match.def().challenge ? bodies_named(match.def().challenge->body_names) : bodies_for(match.mode());
}

Throw bare_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                 bool left_handed) {
    return {.body = body,
            .release = {.style = in_that_hand(Style::RightBackhand, left_handed)},
            .air = match.air(),
            .surroundings = match.world(),
            .from_m = turn.from_m,
            .time_s = turn.gust_time_s()};
}

Throw default_throw(const Match& match, const Turn& turn, const std::shared_ptr<const Body>& body,
                    bool left_handed, const Air& air) {
    Throw setup = bare_throw(match, turn, body, left_handed);
    setup.air = air;
    setup.release = match.mode().default_release(match, turn, setup);
    return setup;
}

Throw thrown_again(const Match& match, const Turn& turn, const RuledThrow& thrown) {
    Throw setup = bare_throw(match, turn, thrown.thing.body());
    setup.release = thrown.release;
    setup.from_m = thrown.from_m;
    return setup;
}

FlightRecord roll_out(const Throw& setup) {
    Flight flight(setup);
    FlightRecord rough{setup, flight.origin_m(), {flight.sample()}, {}};
    for (bool has_stopped = false; !flight.ended() && !has_stopped;) {
        for (int step = 0; step < 4; ++step) flight.step();
        const BodyState& state = rough.samples.emplace_back(flight.sample()).state;
        has_stopped = flight.result().carry && is_near_rest(*setup.surroundings, state);
    }
    rough.result = flight.result();
    return rough;
}

} // namespace updraft::match
