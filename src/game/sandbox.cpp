#include "game/sandbox.hpp"

#include "game/putt.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace updraft::game {
namespace {

constexpr std::size_t most_throws = 6;
constexpr double slowest_noted_impact_mps = 1.2;

} // namespace

Sandbox::Sandbox(std::shared_ptr<const World> world, const Air& air, JobSystem& jobs)
    : world_(std::move(world)), baskets_m_(baskets_of(*world_)), wind_(air), cloth_system_(jobs) {
    for (const PlacedCloth& placed : world_->def().cloths) hang(placed);
}

void Sandbox::launch(const Throw& setup, double delay_s) {
    if (throws_.size() == most_throws) {
        finish(throws_.front());
        throws_.pop_front();
    }
    Flight flight(setup);
    const FlightSample first = flight.sample();
    throws_.push_back({std::move(flight), {first}, {}, -delay_s});
    noises_.push_back({Noise::Kind::Release, first.state.position_m, setup.release.speed_mps});
}

void Sandbox::tick(const glm::dvec2& viewer_m) {
    in_flight_.clear();
    for (Thrown& thrown : throws_)
        if (!thrown.flight.ended() && !thrown.is_in_hand()) in_flight_.push_back(&thrown.flight);
    cloth_system_.tick(wind_, *world_, time_s_, viewer_m, in_flight_);
    for (Thrown& thrown : throws_) {
        if (!thrown.flight.ended() && !thrown.is_in_hand()) step(thrown);
        thrown.age_s += tick_s;
    }
    time_s_ += tick_s;
}

void Sandbox::step(Thrown& thrown) {
    Flight& flight = thrown.flight;
    flight.step();
    thrown.samples.push_back(flight.sample());
    if (const auto& impact = flight.impact()) {
        const bool is_fresh = thrown.impacts.empty() || flight.time_s() > thrown.impacts.back().time_s + 0.1;
        if (thrown.impacts.empty() || (is_fresh && impact->speed_mps > slowest_noted_impact_mps)) {
            thrown.impacts.push_back({*impact, flight.time_s()});
            noises_.push_back(
                {Noise::Kind::Impact, impact->contact.point_m, impact->speed_mps, impact->contact.surface});
        }
    }
    const BodyState& state = thrown.samples.back().state;
    if (const double now_kgm3 = world_->thicket_kgm3(state.position_m);
        now_kgm3 > std::exchange(thrown.thicket_kgm3, now_kgm3))
        noises_.push_back({now_kgm3 == basket::chains_kgm3 ? Noise::Kind::Chains : Noise::Kind::Leaves,
                           state.position_m, glm::length(state.velocity_mps)});
    if (flight.ended())
        ended_.push_back({flight.setup(), flight.origin_m(), thrown.samples, flight.result()});
}

void Sandbox::finish(Thrown& thrown) {
    // What is skipped is not heard.
    const std::size_t heard = noises_.size();
    while (!thrown.flight.ended()) {
        cloth_system_.step_those_met(wind_, *world_, thrown.flight);
        step(thrown);
    }
    noises_.resize(heard);
}

void Sandbox::finish_throws() {
    for (Thrown& thrown : throws_) {
        finish(thrown);
        thrown.age_s = std::max(thrown.age_s, thrown.flight.time_s());
    }
}

void Sandbox::clear_throws() {
    finish_throws();
    throws_.clear();
}

std::vector<ThrowEnded> Sandbox::take_ended() { return std::exchange(ended_, {}); }

void Sandbox::revise(std::shared_ptr<const World> world) {
    clear_throws();
    const std::shared_ptr<const World> before = std::exchange(world_, std::move(world));
    baskets_m_ = baskets_of(*world_);
    const auto has = [](const World& one, const PlacedCloth& cloth) {
        return std::ranges::count(one.def().cloths, cloth) > 0;
    };
    for (const PlacedCloth& placed : before->def().cloths) {
        if (has(*world_, placed)) continue;
        const std::optional<std::size_t> index = cloth_system_.nearest(placed.def.foot_m);
        if (index && cloth_system_.cloths()[*index].cloth.def().foot_m == placed.def.foot_m)
            cloth_system_.remove(*index);
    }
    for (const PlacedCloth& placed : world_->def().cloths)
        if (!has(*before, placed)) hang(placed);
}

void Sandbox::set_air(const Air& air) {
    if (air != wind_.air()) wind_ = Wind(air);
}

glm::dvec3 Sandbox::wind_at_mps(const glm::dvec3& position_m) const {
    return wind_.velocity_mps(position_m, position_m.z - world_->height_m(position_m), time_s_);
}

} // namespace updraft::game
