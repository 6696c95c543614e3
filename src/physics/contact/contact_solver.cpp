// Sequential impulses for one body against fixed surfaces.
//
// An impulse p along a unit direction d, at the arm r from the centre of mass, changes the velocities by
//     dv = p d / m        dw = p I^-1 (r x d)
// The point that it acts on moves at v + w x r, so its speed along d changes by k p, where
//     k = 1 / m + (r x d) . I^-1 (r x d)
// 1 / k is the effective mass: times an unwanted speed, it gives the impulse that removes that speed. Each
// touch is corrected in turn, and the limits (a surface only pushes, and friction stays in Coulomb's cone)
// apply to its total, so that a later pass can take back what an earlier one gave.
#include "physics/contact/contact_solver.hpp"

#include "core/assert.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace updraft {
namespace {

constexpr int max_iterations = 16;
constexpr double settled_mps = 1e-4;
constexpr double slowest_bounce_mps = 1;
constexpr double allowed_overlap_m = 0.0005;

// The body's velocities, as impulses change them.
struct Motion {
    const MassProperties& mass;
    glm::dvec3 axis;
    glm::dvec3 velocity_mps;
    glm::dvec3 turning_radps;

    Motion(const MassProperties& body, const RigidState& state)
        : mass(body), axis(to_glm(state.attitude) * up), velocity_mps(to_glm(state.velocity_mps)),
          turning_radps(angular_velocity(body, axis, to_glm(state.momentum_kgm2ps))) {}

    void push(const glm::dvec3& impulse, const glm::dvec3& angular_impulse) {
        velocity_mps += impulse / mass.mass_kg;
        turning_radps += angular_velocity(mass, axis, angular_impulse);
    }

    // The second term of k, for the lever r x d.
    double turning_response(const glm::dvec3& lever) const {
        return glm::dot(lever, angular_velocity(mass, axis, lever));
    }

    // r x n, less its part along the axis, since spin moves no part of a round body toward a surface.
    glm::dvec3 normal_lever_m(const Touch& touch) const {
        return across(glm::cross(touch.arm_m, touch.contact.normal), axis);
    }

    double closing_mps(const Touch& touch) const {
        return -glm::dot(velocity_mps, touch.contact.normal) - glm::dot(turning_radps, normal_lever_m(touch));
    }
};

// One touch, solved by sequential impulses.
class Constraint {
public:
    Constraint() = default;

    Constraint(const Motion& motion, const Touch& touch, double dt_s)
        : touch_(&touch), material_(&material_of(touch.contact.surface)),
          lever_m_(motion.normal_lever_m(touch)) {
        const glm::dvec3& normal = touch.contact.normal;
        const double closing_mps = motion.closing_mps(touch);
        const double gap_closing_mps = std::max(touch.gap_m, 0.0) / dt_s;
        // A blow is taken whole, a moment early; a gentle approach may first close its gap.
        is_blow_ = closing_mps > std::max(slowest_bounce_mps, gap_closing_mps);
        allowed_closing_mps_ = is_blow_ ? 0 : gap_closing_mps;

        // A body rolls about its own axis, as seen on the surface. Toppling, across that, meets no
        // resistance.
        rolling_axis_ = unit_or(across(motion.axis, normal), glm::dvec3(0));
        const double linear = 1 / motion.mass.mass_kg;
        normal_mass_kg_ = 1 / (linear + motion.turning_response(lever_m_));
        // k differs between the directions along the surface. Its sum over two of them (over three axes, less
        // the normal) is at least the greatest, so one mass serves every direction and never overshoots.
        double sliding = 2 * linear - motion.turning_response(glm::cross(touch.arm_m, normal));
        for (const glm::dvec3 direction : {glm::dvec3(1, 0, 0), glm::dvec3(0, 1, 0), up})
            sliding += motion.turning_response(glm::cross(touch.arm_m, direction));
        sliding_mass_kg_ = 1 / sliding;
        UPDRAFT_ASSERT(normal_mass_kg_ > 0 && sliding_mass_kg_ > 0, "effective masses are positive");
    }

    double restitution() const { return is_blow_ && support_ > 0 ? material_->restitution : 0; }

    // Returns the size of the correction, as an impulse.
    double solve(Motion& motion) {
        const glm::dvec3& normal = touch_->contact.normal;
        const double closing_mps =
            -glm::dot(motion.velocity_mps, normal) - glm::dot(motion.turning_radps, lever_m_);
        const double pushed = std::max((closing_mps - allowed_closing_mps_) * normal_mass_kg_, -support_);
        if (support_ == 0 && pushed == 0) return 0;
        support_ += pushed;
        UPDRAFT_ASSERT(support_ >= 0, "a surface never pulls");
        motion.push(normal * pushed, lever_m_ * pushed);

        const glm::dvec3 slip_mps =
            across(motion.velocity_mps + glm::cross(motion.turning_radps, touch_->arm_m), normal);
        glm::dvec3 friction = friction_ - slip_mps * sliding_mass_kg_;
        const double grip = material_->friction * support_;
        if (const double needed = glm::length(friction); needed > grip) friction *= grip / needed;
        const glm::dvec3 rubbed = friction - friction_;
        friction_ = friction;
        motion.push(rubbed, glm::cross(touch_->arm_m, rubbed));

        const double resistance = material_->rolling_resistance_m * support_;
        resist_turning(motion, rolling_axis_, resistance, rolling_);
        // The patch that a rim or a shaft presses flat is narrow, so it pivots more freely than it rolls.
        resist_turning(motion, normal, resistance / 3, pivoting_);
        return std::abs(pushed) + glm::length(rubbed);
    }

private:
    // The angular impulse that would stop the turning about an axis, with its total held within the limit.
    static void resist_turning(Motion& motion, const glm::dvec3& about, double limit, double& total) {
        const double response = motion.turning_response(about);
        if (response == 0) return;
        const double wanted =
            std::clamp(total - glm::dot(motion.turning_radps, about) / response, -limit, limit);
        motion.push(glm::dvec3(0), about * (wanted - total));
        total = wanted;
    }

    const Touch* touch_ = nullptr;
    const Material* material_ = nullptr;
    glm::dvec3 lever_m_{};
    glm::dvec3 rolling_axis_{};
    bool is_blow_ = false;
    double allowed_closing_mps_ = 0;
    double normal_mass_kg_ = 0;
    double sliding_mass_kg_ = 0;
    // The impulses so far.
    double support_ = 0;
    glm::dvec3 friction_{};
    double rolling_ = 0;
    double pivoting_ = 0;
};

} // namespace

double closing_speed_mps(const MassProperties& mass, const RigidState& state, const Touch& touch) {
    return Motion(mass, state).closing_mps(touch);
}

void apply_contact_impulses(const MassProperties& mass, const Touches& touches, double dt_s,
                            RigidState& state) {
    const Motion before(mass, state);
    Motion after = before;
    std::array<Constraint, probe_count> storage;
    const std::span constraints(storage.data(), touches.count);
    for (std::size_t i = 0; i < touches.count; ++i)
        constraints[i] = Constraint(before, touches.items[i], dt_s);
    for (int iteration = 0; iteration < max_iterations; ++iteration) {
        double correction = 0;
        for (Constraint& constraint : constraints) correction += constraint.solve(after);
        if (correction < settled_mps * mass.mass_kg) break;
    }

    // Those impulses stop the approach. The rebound repeats a share of them (Poisson's hypothesis).
    double scale = 1;
    for (const Constraint& constraint : constraints) scale = std::max(scale, 1 + constraint.restitution());
    const glm::dvec3 velocity_change = after.velocity_mps - before.velocity_mps;
    const glm::dvec3 turning_change = after.turning_radps - before.turning_radps;
    const glm::dvec3 angular_impulse = angular_momentum(mass, before.axis, turning_change);
    // With M the mass and inertia, u the velocities and du their change, s du changes the energy by
    //     (u + s du) . M (u + s du) / 2 - u . M u / 2 = s work + s^2 effort / 2
    // where work = u . M du and effort = du . M du. That is at most zero for s up to -2 work / effort.
    // The bound matters only in the rare solve that has not converged.
    const double work = mass.mass_kg * glm::dot(velocity_change, before.velocity_mps) +
                        glm::dot(angular_impulse, before.turning_radps);
    const double effort =
        mass.mass_kg * glm::dot(velocity_change, velocity_change) + glm::dot(angular_impulse, turning_change);
    if (effort == 0) return;
    scale = std::clamp(-2 * work / effort, 0.0, scale);
    [[maybe_unused]] const RigidState approach = state;
    state.velocity_mps = to_kernel(before.velocity_mps + velocity_change * scale);
    state.momentum_kgm2ps = to_kernel(to_glm(state.momentum_kgm2ps) + angular_impulse * scale);
    UPDRAFT_ASSERT(kinetic_energy_j(mass, state) <= 1.001 * kinetic_energy_j(mass, approach) + 1e-9,
                   "contact adds no energy, but for rounding");
}

// Turf gives like a spring, so a blow lasts about as long however hard it is, and a drag in proportion to the
// speed takes a fixed share of it. A blow too light to press through the grass takes less, and resting none.
void apply_ploughing(const MassProperties& mass, const Touches& touches, const RigidState& before,
                     RigidState& state) {
    constexpr double full_dent_jpkg = 0.75;
    UPDRAFT_ASSERT(touches.count > 0, "ploughing needs a touch");
    const Motion approach(mass, before);
    const Touch& hardest = *std::ranges::max_element(
        touches.all(), {}, [&](const Touch& touch) { return approach.closing_mps(touch); });
    const glm::dvec3& normal = hardest.contact.normal;
    const glm::dvec3 velocity_mps = to_glm(state.velocity_mps);
    const double stopped_mps = std::max(glm::dot(velocity_mps - approach.velocity_mps, normal), 0.0);
    const double work_jpkg = stopped_mps * std::max(approach.closing_mps(hardest), 0.0) / 2;
    const double share =
        material_of(hardest.contact.surface).ploughing * std::tanh(work_jpkg / full_dent_jpkg);
    state.velocity_mps = to_kernel(velocity_mps - across(velocity_mps, normal) * share);
}

// The drag is c b v, where b is the width of the body that is down in the cover. One implicit Euler step of
// m dv/dt = -c b v takes the share decay / (1 + decay) of the speed, so it cannot reverse the motion.
void apply_cover_drag(const MassProperties& mass, const Touches& touches, double dt_s, RigidState& state) {
    UPDRAFT_ASSERT(touches.count > 0, "cover drag needs a touch");
    const Touch& touch = *touches.earliest();
    const Material& material = material_of(touch.contact.surface);
    const glm::dvec3& normal = touch.contact.normal;
    const glm::dvec3 ploughing_mps = across(to_glm(state.velocity_mps), normal);
    const glm::dvec3 side = unit_or(glm::cross(normal, ploughing_mps), glm::dvec3(0));
    double left_m = glm::dot(touch.arm_m, side);
    double right_m = left_m;
    for (const Probe& probe : touches.probes) {
        if (glm::dot(probe.offset_m - touch.arm_m, normal) > material.cover_height_m) continue;
        left_m = std::max(left_m, glm::dot(probe.offset_m, side) + probe.radius_m);
        right_m = std::min(right_m, glm::dot(probe.offset_m, side) - probe.radius_m);
    }
    const double decay = material.cover_drag_nspm2 * (left_m - right_m) * dt_s / mass.mass_kg;
    state.velocity_mps = to_kernel(to_glm(state.velocity_mps) - ploughing_mps * (decay / (1 + decay)));
}

void push_out(const MassProperties& mass, const Touches& touches, double gravity_mps2, RigidState& state) {
    glm::dvec3 shift_m(0);
    for (const Touch& touch : touches.all()) {
        const double overlap_m = -touch.gap_m - allowed_overlap_m - glm::dot(shift_m, touch.contact.normal);
        if (overlap_m > 0) shift_m += touch.contact.normal * overlap_m;
    }
    const double work_j = mass.mass_kg * gravity_mps2 * shift_m.z;
    if (work_j > 0) {
        // Scaling every speed by s leaves s^2 of the energy, and s^2 = 1 - work / energy pays for the lift.
        const double energy_j = kinetic_energy_j(mass, state);
        if (energy_j < work_j) shift_m *= energy_j / work_j;
        const double slowing = std::sqrt(1 - work_j / std::max(energy_j, work_j));
        state.velocity_mps = to_kernel(to_glm(state.velocity_mps) * slowing);
        state.momentum_kgm2ps = to_kernel(to_glm(state.momentum_kgm2ps) * slowing);
    }
    state.position_m = to_kernel(to_glm(state.position_m) + shift_m);
}

} // namespace updraft
