#include "physics/cloth/strikes.hpp"

#include "core/geometry.hpp"
#include "physics/bodies/body_traits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace updraft::cloth {
namespace {

constexpr float friction = 0.7F;
// An overlap closes slowly, so that a body released against the cloth throws nothing.
constexpr float escape_mps = 2;

// The weights of the corners at the point of the triangle that is nearest to `point_m`.
glm::vec3 nearest_weights(const std::array<glm::vec3, 3>& corners_m, const glm::vec3& point_m) {
    const glm::vec3 area = glm::cross(corners_m[1] - corners_m[0], corners_m[2] - corners_m[0]);
    glm::vec3 weights;
    for (int i = 0; i < 3; ++i)
        weights[i] =
            glm::dot(glm::cross(corners_m[(i + 1) % 3] - point_m, corners_m[(i + 2) % 3] - point_m), area);
    if (weights.x > 0 && weights.y > 0 && weights.z > 0) return weights / (weights.x + weights.y + weights.z);

    float least_m = std::numeric_limits<float>::max();
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const glm::vec3 edge_m = corners_m[to] - corners_m[from];
        const float along = std::clamp(
            glm::dot(point_m - corners_m[from], edge_m) / (glm::dot(edge_m, edge_m) + 1e-12F), 0.0F, 1.0F);
        const float distance_m = glm::distance(corners_m[from] + edge_m * along, point_m);
        if (distance_m >= least_m) continue;
        least_m = distance_m;
        weights = {};
        weights[from] = 1 - along;
        weights[to] = along;
    }
    return weights;
}

} // namespace

glm::vec3 Strikes::Striker::arm_toward_m(const glm::vec3& point_m) const {
    return axis * std::clamp(glm::dot(point_m - position_m, axis), -behind_m, ahead_m);
}

Strikes::Strikes(const Sheet& sheet) : sheet_(sheet) {
    for (Striker& striker : strikers_) striker.cells.reserve(sheet.mesh.cells.size());
}

bool Strikes::is_near(const ClothDef& def, const Flight& flight, double dt_s) {
    const BodyState state = flight.state();
    // A struck cloth stretches.
    const double reach_m = 2 * std::hypot(def.length_m, def.height_m) + flight.setup().body->size_m() +
                           glm::length(state.velocity_mps) * dt_s;
    return !flight.ended() && glm::distance(state.position_m, def.foot_m + up * def.top_m) < reach_m;
}

bool Strikes::begin(std::span<Flight* const> flights, double dt_s) {
    count_ = 0;
    for (Flight* flight : flights) {
        if (count_ == most_strikers || !is_near(sheet_.def, *flight, dt_s)) continue;
        const Body& body = *flight->setup().body;
        const BodyState state = flight->state();
        const Capsule& capsule = traits_of(body).capsule;
        Striker& striker = strikers_.at(count_);
        std::vector<int> cells = std::move(striker.cells);
        striker = {.flight = flight,
                   .position_m = state.position_m - sheet_.def.foot_m,
                   .velocity_mps = state.velocity_mps,
                   .axis = state.axis(),
                   .ahead_m = static_cast<float>(capsule.ahead_m),
                   .behind_m = static_cast<float>(capsule.behind_m),
                   .radius_m = static_cast<float>(capsule.radius_m),
                   .inverse_mass = static_cast<float>(1 / body.mass().mass_kg)};
        // Cloth does not turn a ball.
        if (capsule.ahead_m > 0) {
            striker.turning_radps = across(state.angular_velocity_radps, state.axis());
            striker.inverse_inertia = static_cast<float>(1 / body.mass().transverse_inertia_kgm2);
        }

        cells.clear();
        const float travel_m =
            (glm::length(striker.velocity_mps) + glm::length(striker.turning_radps) * striker.behind_m) *
            static_cast<float>(dt_s);
        for (std::size_t cell = 0; cell < sheet_.mesh.cells.size(); ++cell) {
            const std::array<int, 4>& corners = sheet_.mesh.cells[cell];
            const glm::vec3 point_m = sheet_.position_m(corners[0]);
            const float slack_m = 2 * glm::distance(point_m, sheet_.position_m(corners[2])) +
                                  glm::length(sheet_.velocity_mps(corners[0])) * static_cast<float>(dt_s);
            if (glm::distance(point_m, striker.position_m + striker.arm_toward_m(point_m)) <
                striker.radius_m + 2 * travel_m + slack_m)
                cells.push_back(static_cast<int>(cell));
        }
        striker.cells = std::move(cells);
        if (!striker.cells.empty()) ++count_;
    }
    return count_ > 0;
}

void Strikes::meet(Striker& striker, const std::array<int, 3>& triangle, State& state, float dt_s) const {
    const std::array corners_m{sheet_.position_m(triangle[0]), sheet_.position_m(triangle[1]),
                               sheet_.position_m(triangle[2])};
    const auto point_at_m = [&](const glm::vec3& weights) {
        return corners_m[0] * weights.x + corners_m[1] * weights.y + corners_m[2] * weights.z;
    };
    // Twice back and forth between the capsule and the triangle finds their nearest points closely enough.
    glm::vec3 weights(1 / 3.0F);
    glm::vec3 arm_m{};
    for (int round = 0; round < (striker.ahead_m > 0 ? 2 : 1); ++round) {
        arm_m = striker.arm_toward_m(point_at_m(weights));
        weights = nearest_weights(corners_m, striker.position_m + arm_m);
    }
    const glm::vec3 offset_m = point_at_m(weights) - striker.position_m - arm_m;
    const float distance_m = glm::length(offset_m) + 1e-9F;
    const glm::vec3 normal = offset_m / distance_m;

    glm::vec3 relative_mps = striker.velocity_mps + glm::cross(striker.turning_radps, arm_m);
    float cloth_give = 0;
    for (int i = 0; i < 3; ++i) {
        relative_mps -= sheet_.velocity_mps(triangle.at(i)) * weights[i];
        cloth_give += weights[i] * weights[i] * sheet_.inverse_mass(triangle.at(i));
    }
    const float closing_mps = glm::dot(relative_mps, normal);
    const float excess_mps = closing_mps - std::max((distance_m - striker.radius_m) / dt_s, -escape_mps);
    if (excess_mps <= 0) return;

    // The greatest give in any direction, so that neither impulse overshoots.
    const float give = cloth_give + striker.inverse_mass + glm::dot(arm_m, arm_m) * striker.inverse_inertia;
    const glm::vec3 slip_mps = relative_mps - normal * closing_mps;
    const glm::vec3 impulse_ns =
        (normal * excess_mps +
         slip_mps * std::min(friction * excess_mps / (glm::length(slip_mps) + 1e-9F), 1.0F)) /
        give;
    for (int i = 0; i < 3; ++i)
        state.velocity_mps.add_vector(sheet_.packs.offsets[triangle.at(i)],
                                      impulse_ns * (weights[i] * sheet_.inverse_mass(triangle.at(i))));
    striker.velocity_mps -= impulse_ns * striker.inverse_mass;
    striker.turning_radps -= glm::cross(arm_m, impulse_ns) * striker.inverse_inertia;
    striker.impulse_ns -= impulse_ns;
    striker.angular_impulse_nms -= glm::cross(arm_m, impulse_ns);
}

void Strikes::on_substep(State& state, float dt_s) {
    for (Striker& striker : std::span(strikers_).first(count_)) {
        for (const int cell : striker.cells) {
            const std::array<int, 4>& corners = sheet_.mesh.cells[cell];
            meet(striker, {corners[0], corners[1], corners[2]}, state, dt_s);
            meet(striker, {corners[0], corners[2], corners[3]}, state, dt_s);
        }
        striker.position_m += striker.velocity_mps * dt_s;
        striker.axis = glm::normalize(striker.axis + glm::cross(striker.turning_radps, striker.axis) * dt_s);
    }
}

void Strikes::end() {
    for (const Striker& striker : std::span(strikers_).first(count_))
        striker.flight->push(striker.impulse_ns, striker.angular_impulse_nms);
}

} // namespace updraft::cloth
