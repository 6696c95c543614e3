#include "core/assert.hpp"
#include "physics/contact/contact_solver.hpp"
#include "physics/contact/entry.hpp"
#include "physics/contact/rest_detector.hpp"
#include "physics/ground.hpp"
#include "physics/kernel/rigid-inl.hpp"
#include "physics/kernel/wind-inl.hpp"
#include "physics/local_wind.hpp"

#include <updraft/flight.hpp>
#include <updraft/parameters.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <variant>

namespace updraft {
namespace {

namespace one_lane = kernel::HWY_NAMESPACE;

constexpr double contact_margin_m = 0.002;
// A disc that a basket has held this long is holed, even if it still rocks.
constexpr double holding_time_s = 1.5;

const Throw& checked(const Throw& setup) {
    check_throw(setup);
    return setup;
}

const BodyState& checked(const BodyState& start) {
    for (int axis = 0; axis < 3; ++axis)
        Range{-2e6, 2e6, "m"}.check(start.position_m[axis], "a starting position");
    Range{0, 1000, "m/s"}.check(glm::length(start.velocity_mps), "a starting speed");
    Range{0, 1e5, "rad/s"}.check(glm::length(start.angular_velocity_radps), "a starting angular velocity");
    Range{0.999, 1.001, ""}.check(glm::length(start.attitude), "the length of an attitude");
    return start;
}

} // namespace

class Flight::Impl {
public:
    Impl(const Throw& throw_setup, const BodyState& start)
        : setup(checked(throw_setup)), collider{setup.body->model(),
                                                surroundings_of(setup),
                                                {start.position_m.x, start.position_m.y,
                                                 ground_height_m(surroundings_of(setup), start.position_m)}},
          model_(collider.model), wind_(localise(Wind(setup.air), collider.origin_m, setup.time_s)),
          state_(to_local_state(model_.mass, start, collider.origin_m)) {
        result.apex_m = state_.position_m.z;
    }

    double time_s() const { return static_cast<double>(steps_) / setup.rate_hz; }

    void step() {
        impact.reset();
        if (ended) return;
        const Conditions conditions = conditions_now();
        if (touching_ || !fly_freely(conditions)) step_in_contact(conditions);
        ++steps_;
        UPDRAFT_ASSERT(
            std::isfinite(kinetic_energy_j(model_.mass, state_) + glm::length(to_glm(state_.position_m))),
            "the state stays finite");
        UPDRAFT_ASSERT(std::abs(glm::length(to_glm(state_.attitude)) - 1) < 2e-3,
                       "the attitude stays a unit quaternion");
        result.apex_m = std::max<double>(result.apex_m, state_.position_m.z);
        result.end = {state_.position_m.x, state_.position_m.y, time_s()};
        if (!ended && time_s() >= flight_time_limit_s) end(Outcome::Timeout);
    }

    void push(const glm::dvec3& impulse_ns, const glm::dvec3& angular_impulse_nms) {
        if (ended) return;
        state_.velocity_mps = to_kernel(to_glm(state_.velocity_mps) + impulse_ns / model_.mass.mass_kg);
        state_.momentum_kgm2ps = to_kernel(to_glm(state_.momentum_kgm2ps) + angular_impulse_nms);
    }

    BodyState state() const {
        const glm::dquat attitude = to_glm(state_.attitude);
        return {collider.origin_m + to_glm(state_.position_m), to_glm(state_.velocity_mps), attitude,
                angular_velocity(model_.mass, attitude * up, to_glm(state_.momentum_kgm2ps))};
    }

    FlightSample sample() const {
        const Conditions conditions = conditions_now();
        RigidState scratch = state_;
        const kernel::AirLoads<float> loads = kick(scratch, conditions, 1 / setup.rate_hz);
        const glm::dvec3 wind_mps = to_glm(conditions.wind_mps);
        const glm::dvec3 force_n = to_glm(loads.force_n);
        const glm::dvec3 lift_n = across(force_n, unit_or(to_glm(state_.velocity_mps) - wind_mps, up));
        const double weight_n = model_.mass.mass_kg * setup.air.gravity_mps2;
        return {.time_s = time_s(),
                .state = state(),
                .wind_mps = wind_mps,
                .lift_n = lift_n,
                .drag_n = force_n - lift_n,
                .weight_n = up * -weight_n,
                .torque_nm = to_glm(loads.torque_nm),
                .energy_j = kinetic_energy_j(model_.mass, state_) + weight_n * state_.position_m.z};
    }

    const Throw setup;
    const Collider collider;
    FlightResult result;
    std::optional<Impact> impact;
    bool ended = false;

private:
    using Conditions = kernel::Conditions<float>;

    Conditions conditions_now() const {
        const glm::dvec3 position_m = collider.origin_m + to_glm(state_.position_m);
        const double height_m =
            wind_.blows ? position_m.z - ground_height_m(collider.surroundings, position_m) : 0;
        return {one_lane::wind_velocity(wind_, state_.position_m, static_cast<float>(height_m),
                                        static_cast<float>(steps_) / static_cast<float>(setup.rate_hz)),
                static_cast<float>(setup.air.density_kgm3), static_cast<float>(setup.air.gravity_mps2)};
    }

    kernel::AirLoads<float> kick(RigidState& state, const Conditions& conditions, double dt_s) const {
        brush_thicket(model_,
                      collider.surroundings.thicket_kgm3(collider.origin_m + to_glm(state.position_m)), dt_s,
                      state);
        return model_.kick(state, conditions, static_cast<float>(dt_s));
    }

    RigidState drifted(const RigidState& state, double dt_s) const {
        std::array states{state};
        one_lane::drift(states, model_.inverse, static_cast<float>(dt_s));
        return states[0];
    }

    // Takes the whole step, unless something is in the way.
    bool fly_freely(const Conditions& conditions) {
        const double dt_s = 1 / setup.rate_hz;
        RigidState next = state_;
        kick(next, conditions, dt_s);
        next = drifted(next, dt_s);
        collider.find(state_, next, 0, touches_);
        const Touch* first = touches_.earliest();
        if (first == nullptr) {
            state_ = next;
            return true;
        }
        if (!result.carry) mark_first_contact(*first, next, dt_s);
        return false;
    }

    void mark_first_contact(const Touch& touch, const RigidState& next, double dt_s) {
        const double fraction = touch.contact.fraction;
        const auto mark_of = [&](const glm::dvec3& offset_m) {
            const auto place_in = [&](const RigidState& state) {
                return to_glm(state.position_m) + to_glm(state.attitude) * offset_m;
            };
            const glm::dvec3 place_m = glm::mix(place_in(state_), place_in(next), fraction);
            return FlightMark{place_m.x, place_m.y, time_s() + fraction * dt_s};
        };
        result.carry = mark_of(glm::dvec3(0));
        result.tip_first = model_.is_tip(touch.probe);
        if (model_.traits.has_tip) result.tip_mark = mark_of(model_.probes[0].offset_m);
    }

    // Impulses assume straight moves, so each substep may turn and travel only a little.
    int substep_count() const {
        constexpr double longest_s = 1 / 480.0;
        constexpr double most_turn_rad = 0.15;
        constexpr double most_travel_m = 0.02;
        constexpr double shortest_s = 1 / 20000.0;
        const double turning_radps = glm::length(to_glm(state_.momentum_kgm2ps)) * model_.inverse.transverse;
        const double rate_hz = std::max({1 / longest_s, turning_radps / most_turn_rad,
                                         glm::length(to_glm(state_.velocity_mps)) / most_travel_m});
        return static_cast<int>(std::ceil(std::min(rate_hz, 1 / shortest_s) / setup.rate_hz));
    }

    void step_in_contact(const Conditions& conditions) {
        const int count = substep_count();
        UPDRAFT_ASSERT(count >= 1, "a step in contact has a substep");
        const double dt_s = 1 / (setup.rate_hz * count);
        touching_ = false;
        for (int i = 0; i < count && !ended; ++i) {
            if (!piercing_) substep(conditions, dt_s);
            if (piercing_ && piercing_->advance(dt_s, state_)) end(Outcome::Stuck);
        }
        touching_ = touching_ || piercing_;

        if (ended) return;
        const bool is_in_basket =
            model_.traits.can_be_holed &&
            collider.surroundings.is_in_basket(collider.origin_m + to_glm(state_.position_m));
        in_basket_for_s_ = is_in_basket ? in_basket_for_s_ + 1 / setup.rate_hz : 0;
        const double speed_mps = std::sqrt(2 * kinetic_energy_j(model_.mass, state_) / model_.mass.mass_kg);
        if (rest_.is_at_rest({time_s(), to_glm(state_.position_m), speed_mps, touching_}) ||
            in_basket_for_s_ > holding_time_s)
            end(is_in_basket ? Outcome::Holed : Outcome::Rest);
    }

    // Air does not flow into a solid, so the wind cannot pin a body to one.
    Conditions beside_surfaces(Conditions conditions) const {
        glm::dvec3 wind_mps = to_glm(conditions.wind_mps);
        for (const Touch& touch : touches_.all())
            wind_mps -= touch.contact.normal * std::min(glm::dot(wind_mps, touch.contact.normal), 0.0);
        conditions.wind_mps = to_kernel(wind_mps);
        return conditions;
    }

    void substep(const Conditions& conditions, double dt_s) {
        const RigidState start = state_;
        kick(state_, beside_surfaces(conditions), dt_s);
        const RigidState free = drifted(state_, dt_s);
        collider.find(start, free, contact_margin_m, touches_);
        if (touches_.count == 0) {
            state_ = free;
            return;
        }
        touching_ = true;
        if (enters_surface(dt_s)) return;
        apply_cover_drag(model_.mass, touches_, dt_s, state_);
        const RigidState approach = state_;
        apply_contact_impulses(model_.mass, touches_, dt_s, state_);
        apply_ploughing(model_.mass, touches_, approach, state_);
        push_out(model_.mass, touches_, setup.air.gravity_mps2, state_);
        state_ = drifted(state_, dt_s);
    }

    // Notes each blow, and returns true if the body goes in instead of bouncing off.
    bool enters_surface(double dt_s) {
        for (const Touch& touch : touches_.all()) {
            const double closing_mps = closing_speed_mps(model_.mass, state_, touch);
            if (closing_mps * dt_s < touch.gap_m) continue;
            if (!impact || closing_mps > impact->speed_mps)
                impact = {touch.contact, std::max(closing_mps, 0.0)};
            if (touch.contact.surface == Surface::Water && !skims(model_, state_, touch)) end(Outcome::Water);
            piercing_ = Piercing::begin(model_, state_, touch);
            if (ended || piercing_) break;
        }
        return ended || piercing_;
    }

    void end(Outcome outcome) {
        UPDRAFT_ASSERT(!ended, "a flight ends once");
        result.outcome = outcome;
        ended = true;
        if (outcome != Outcome::Timeout) state_.velocity_mps = state_.momentum_kgm2ps = {0, 0, 0};
    }

    const BodyModel& model_;
    const kernel::LocalWind wind_;
    RigidState state_;
    std::int64_t steps_ = 0;
    Touches touches_;
    bool touching_ = false;
    RestDetector rest_;
    double in_basket_for_s_ = 0;
    std::optional<Piercing> piercing_;
};

Flight::Flight(const Throw& setup) : Flight(setup, release_state(setup)) {}
Flight::Flight(const Throw& setup, const BodyState& start)
    : impl_(std::make_unique<Impl>(setup, checked(start))) {}
Flight::Flight(Flight&& other) noexcept = default;
Flight& Flight::operator=(Flight&& other) noexcept = default;
Flight::~Flight() = default;

void Flight::step() { impl_->step(); }
void Flight::push(const glm::dvec3& impulse_ns, const glm::dvec3& angular_impulse_nms) {
    if (!std::isfinite(glm::length(impulse_ns) + glm::length(angular_impulse_nms)))
        throw InputError("a push must be finite");
    impl_->push(impulse_ns, angular_impulse_nms);
}
bool Flight::ended() const { return impl_->ended; }
const Throw& Flight::setup() const { return impl_->setup; }
const glm::dvec3& Flight::origin_m() const { return impl_->collider.origin_m; }
double Flight::time_s() const { return impl_->time_s(); }
BodyState Flight::state() const { return impl_->state(); }
FlightSample Flight::sample() const { return impl_->sample(); }
const std::optional<Impact>& Flight::impact() const { return impl_->impact; }
const FlightResult& Flight::result() const { return impl_->result; }

double FlightMark::distance_m() const { return std::hypot(east_m, north_m); }

std::optional<double> FlightResult::official_distance_m() const {
    if (!tip_first || !tip_mark) return std::nullopt;
    return std::floor(tip_mark->distance_m() * 100) / 100;
}

FlightResult fly(const Throw& setup) {
    Flight flight(setup);
    while (!flight.ended()) flight.step();
    return flight.result();
}

FlightRecord record(Flight flight) {
    FlightRecord whole{flight.setup(), flight.origin_m(), {flight.sample()}, {}};
    while (!flight.ended()) {
        flight.step();
        whole.samples.push_back(flight.sample());
    }
    whole.result = flight.result();
    return whole;
}

} // namespace updraft
