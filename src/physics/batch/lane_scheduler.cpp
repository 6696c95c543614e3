#include "physics/batch/lane_scheduler.hpp"

#include "core/assert.hpp"
#include "physics/ground.hpp"
#include "physics/local_wind.hpp"

#include <updraft/parameters.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <span>

namespace updraft::batch {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

kernel::Vec3<float> read_lane(const kernel::Vec3<Row>& rows, int lane) {
    return {rows.x[lane], rows.y[lane], rows.z[lane]};
}

RigidState read_lane(const kernel::RigidState<Row>& rows, int lane) {
    const kernel::Quat<Row>& turn = rows.attitude;
    return {read_lane(rows.position_m, lane),
            read_lane(rows.velocity_mps, lane),
            {turn.w[lane], turn.x[lane], turn.y[lane], turn.z[lane]},
            read_lane(rows.momentum_kgm2ps, lane)};
}

void write_lane(const kernel::Vec3<float>& value, kernel::Vec3<Row>& rows, int lane) {
    rows.x[lane] = value.x;
    rows.y[lane] = value.y;
    rows.z[lane] = value.z;
}

void write_lane(const RigidState& state, kernel::RigidState<Row>& rows, int lane) {
    write_lane(state.position_m, rows.position_m, lane);
    write_lane(state.velocity_mps, rows.velocity_mps, lane);
    write_lane(state.momentum_kgm2ps, rows.momentum_kgm2ps, lane);
    rows.attitude.w[lane] = state.attitude.w;
    rows.attitude.x[lane] = state.attitude.x;
    rows.attitude.y[lane] = state.attitude.y;
    rows.attitude.z[lane] = state.attitude.z;
}

void write_lane(const kernel::LocalWind& wind, kernel::WindField<Row>& rows, int lane) {
    rows.blows = rows.blows || wind.blows;
    rows.gusty = rows.gusty || wind.gusty;
    write_lane(wind.mean_mps, rows.mean_mps, lane);
    for (std::size_t i = 0; rows.gusty && i < wind.waves.size(); ++i) {
        write_lane(wind.waves[i].turns_per_m, rows.waves[i].turns_per_m, lane);
        write_lane(wind.waves[i].amplitude_mps, rows.waves[i].amplitude_mps, lane);
        rows.waves[i].turns_per_s[lane] = wind.waves[i].turns_per_s;
        rows.waves[i].phase_turns[lane] = wind.waves[i].phase_turns;
    }
}

void write_lane(const OpenAir<float>& box, OpenAir<Row>& rows, int lane) {
    rows.east_m[lane] = box.east_m;
    rows.north_m[lane] = box.north_m;
    rows.half_width_m[lane] = box.half_width_m;
    rows.floor_m[lane] = box.floor_m;
}

bool is_beside(const OpenAir<float>& box, const RigidState& state) {
    return std::max(std::abs(state.position_m.x - box.east_m), std::abs(state.position_m.y - box.north_m)) >
           box.half_width_m;
}

// How much less than its full reach the body hangs below its centre in this attitude, at least.
float spare_reach_m(const BodyModel& model, const RigidState& state) {
    const kernel::Quat<float>& turn = state.attitude;
    const float upright = std::abs(1 - 2 * (turn.x * turn.x + turn.y * turn.y));
    const float hang = model.hang_share(upright);
    const auto thickest_m = std::ranges::max(model.probes, {}, &Probe::radius_m).radius_m;
    return std::max(static_cast<float>(model.reach_m * (1 - hang) - thickest_m), 0.0F);
}

} // namespace

LaneScheduler::LaneScheduler(JobSystem& jobs, Throw base, const Volley::Describe& describe,
                             std::span<Landing> landings, const std::atomic<bool>* stop)
    : jobs_(jobs), setup_(std::move(base)), describe_(describe), landings_(landings), stop_(stop) {}

void LaneScheduler::fly(std::size_t first, std::size_t end) {
    while (end > first) waiting_.push_back(--end);
    while (!waiting_.empty() && !(stop_ && *stop_)) {
        fly_one_group();
        waiting_.assign(deferred_.rbegin(), deferred_.rend());
        deferred_.clear();
    }
}

void LaneScheduler::fly_one_group() {
    describe_(waiting_.back(), setup_);
    check_throw(setup_);
    shared_ = setup_;
    surroundings_ = &surroundings_of(shared_);
    pack_ = {.rate_hz = static_cast<float>(shared_.rate_hz),
             .dt_s = static_cast<float>(1 / shared_.rate_hz),
             .last_step = static_cast<float>(std::ceil(flight_time_limit_s * shared_.rate_hz)),
             .is_level = surroundings_->is_level()};
    const int width = pack_width();
    for (int lane = 0; lane < width; ++lane) fill(lane);

    constexpr int steps_between_stops = 4096;
    constexpr unsigned rounds_between_yields = 32;
    for (unsigned round = 1; flying_ > 0 && !(stop_ && *stop_); ++round) {
        if (round % rounds_between_yields == 0) jobs_.yield();
        const bool needs_heights = pack_.wind.blows && !pack_.is_level;
        for (int lane = 0; needs_heights && lane < width; ++lane) {
            if (!lanes_[lane].is_flying) continue;
            const glm::dvec3 place_m = lanes_[lane].origin_m + to_glm(read_lane(pack_.now.position_m, lane));
            pack_.height_m[lane] = static_cast<float>(place_m.z - ground_height_m(*surroundings_, place_m));
        }
        UPDRAFT_ASSERT(flying_ == std::ranges::count_if(lanes_, &Lane::is_flying),
                       "every throw in the air has one lane");
        shared_.body->model().advance(needs_heights ? 1 : steps_between_stops, pack_);
        for (int lane = 0; lane < width; ++lane)
            if (pack_.slack[lane] < 0) check_lane(lane);
    }
}

// Leaves the next throw of this pack's body, surroundings and rate in `setup_`, and its index last in
// `waiting_`.
bool LaneScheduler::take_next() {
    for (; !waiting_.empty(); waiting_.pop_back()) {
        describe_(waiting_.back(), setup_);
        if (setup_.body == shared_.body && setup_.surroundings == shared_.surroundings &&
            setup_.rate_hz == shared_.rate_hz)
            return true;
        deferred_.push_back(waiting_.back());
    }
    return false;
}

void LaneScheduler::fill(int lane) {
    Lane& own = lanes_[lane];
    flying_ -= own.is_flying ? 1 : 0;
    own.is_flying = take_next();
    pack_.steps[lane] = 0;
    if (!own.is_flying) {
        // An idle lane coasts through a vacuum. Zeros would make denormal numbers, which are slow.
        write_lane(RigidState{{0, 0, 1}, {1, 1, 1}, {1, 0, 0, 0}, {0, 0, 1e-3F}}, pack_.now, lane);
        write_lane({0, 0, endless, -endless}, pack_.open_air, lane);
        pack_.density_kgm3[lane] = pack_.gravity_mps2[lane] = 0;
        return;
    }
    ++flying_;
    own.index = waiting_.back();
    waiting_.pop_back();
    const BodyState start = release_state(setup_);
    own.origin_m = {setup_.from_m, surroundings_->height_m(setup_.from_m)};
    own.open_air = {0, 0, -1, 0};
    if (setup_.air != wind_.air()) wind_ = Wind(setup_.air);
    if (pack_.wind.blows || setup_.air.wind_mps > 0)
        write_lane(localise(wind_, own.origin_m, setup_.time_s), pack_.wind, lane);
    pack_.density_kgm3[lane] = static_cast<float>(setup_.air.density_kgm3);
    pack_.gravity_mps2[lane] = static_cast<float>(setup_.air.gravity_mps2);
    const RigidState state = to_local_state(shared_.body->mass(), start, own.origin_m);
    write_lane(state, pack_.now, lane);
    prepare_step(lane, state);
}

void LaneScheduler::check_lane(int lane) {
    const RigidState now = read_lane(pack_.now, lane);
    if (lanes_[lane].is_flying && !lands(lane, read_lane(pack_.before, lane), now))
        prepare_step(lane, now);
    else
        fill(lane);
}

// Records the landing if the last step met something, or was the last.
bool LaneScheduler::lands(int lane, const RigidState& before, const RigidState& now) {
    const Lane& own = lanes_[lane];
    const BodyModel& model = shared_.body->model();
    const auto is_free = [&](const RigidState& state) {
        return !is_beside(own.open_air, state) &&
               state.position_m.z + spare_reach_m(model, state) > own.open_air.floor_m;
    };
    touches_.count = 0;
    if (!is_free(now) || !is_free(before))
        Collider{model, *surroundings_, own.origin_m}.find(before, now, 0, touches_);
    const Touch* first = touches_.earliest();
    if (first == nullptr && pack_.steps[lane] < pack_.last_step) return false;

    Landing& landing = landings_[own.index];
    landing = {.steps = static_cast<std::int64_t>(pack_.steps[lane])};
    if (first == nullptr) return true;
    const double fraction = first->contact.fraction;
    const glm::dvec3 place_m = glm::mix(to_glm(before.position_m), to_glm(now.position_m), fraction);
    landing.carry = {place_m.x, place_m.y,
                     static_cast<double>(landing.steps - 1) / shared_.rate_hz +
                         fraction * (1 / shared_.rate_hz)};
    landing.up_m = place_m.z;
    landing.surface = first->contact.surface;
    landing.tip_first = model.is_tip(first->probe);
    return true;
}

void LaneScheduler::prepare_step(int lane, RigidState now) {
    Lane& own = lanes_[lane];
    const BodyModel& model = shared_.body->model();
    const glm::dvec3 place_m = own.origin_m + to_glm(now.position_m);
    if (is_beside(own.open_air, now)) {
        // A sphere meets a steep slope sooner than its height says, and floats round.
        const double margin_m = pack_.is_level ? 0.002 : 0.25;
        const float half_width_m = pack_.is_level ? endless : 2.5F;
        const double top_m = pack_.is_level
                                 ? own.origin_m.z
                                 : surroundings_->top_m(place_m, half_width_m + model.reach_m + margin_m);
        own.open_air = {now.position_m.x, now.position_m.y, half_width_m,
                        static_cast<float>(top_m - own.origin_m.z + model.reach_m + margin_m)};
    }
    OpenAir<float> box = own.open_air;
    if (now.position_m.z < box.floor_m) {
        // A step that starts outside the box needs looking at, wherever it ends.
        box.floor_m = endless;
        brush_thicket(model, surroundings_->thicket_kgm3(place_m), 1 / shared_.rate_hz, now);
        write_lane(now.velocity_mps, pack_.now.velocity_mps, lane);
    }
    write_lane(box, pack_.open_air, lane);
}

} // namespace updraft::batch
