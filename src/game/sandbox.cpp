#include "game/sandbox.hpp"

#include <algorithm>
#include <utility>

namespace updraft::game {
namespace {

constexpr std::size_t most_throws = 6;
constexpr double slowest_noted_impact_mps = 1.2;
// Long enough for a flag to fill, so that none starts as a flat board.
constexpr int settling_ticks = 180;

} // namespace

Sandbox::Sandbox(std::shared_ptr<const World> world, const Air& air) : world_(std::move(world)), wind_(air) {
    for (const PlacedCloth& placed : world_->def().cloths) {
        Cloth cloth(placed.def);
        for (int tick = -settling_ticks; tick < 0; ++tick) cloth.step(wind_, *world_, tick * tick_s, tick_s);
        cloths_.push_back({std::move(cloth), placed.picture});
    }
}

void Sandbox::launch(const Throw& setup) {
    if (throws_.size() == most_throws) {
        finish(throws_.front());
        throws_.pop_front();
    }
    Flight flight(setup);
    const FlightSample first = flight.sample();
    throws_.push_back({std::move(flight), {first}, {}});
}

void Sandbox::tick() {
    for (Thrown& thrown : throws_) {
        thrown.age_s += tick_s;
        if (!thrown.flight.ended()) step(thrown);
    }
    for (HungCloth& hung : cloths_) hung.cloth.step(wind_, *world_, time_s_, tick_s);
    time_s_ += tick_s;
}

void Sandbox::step(Thrown& thrown) {
    Flight& flight = thrown.flight;
    flight.step();
    thrown.samples.push_back(flight.sample());
    if (const auto& impact = flight.impact()) {
        const bool is_fresh = thrown.impacts.empty() || flight.time_s() > thrown.impacts.back().time_s + 0.1;
        if (thrown.impacts.empty() || (is_fresh && impact->speed_mps > slowest_noted_impact_mps))
            thrown.impacts.push_back({*impact, flight.time_s()});
    }
    if (flight.ended()) ended_.push_back({flight.setup(), flight.result()});
}

void Sandbox::finish(Thrown& thrown) {
    while (!thrown.flight.ended()) step(thrown);
}

void Sandbox::finish_throws() {
    for (Thrown& thrown : throws_) {
        finish(thrown);
        thrown.age_s = std::max(thrown.age_s, thrown.flight.time_s());
    }
}

std::vector<ThrowEnded> Sandbox::take_ended() { return std::exchange(ended_, {}); }

void Sandbox::set_air(const Air& air) {
    if (air != wind_.air()) wind_ = Wind(air);
}

void Sandbox::tune_fabric(const Fabric& fabric) {
    for (HungCloth& hung : cloths_)
        if (hung.cloth.def().fabric.name == fabric.name) hung.cloth.set_fabric(fabric);
}

glm::dvec3 Sandbox::wind_at_mps(const glm::dvec3& position_m) const {
    return wind_.velocity_mps(position_m, position_m.z - world_->height_m(position_m), time_s_);
}

} // namespace updraft::game
