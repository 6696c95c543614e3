#include "physics/cloth/handling.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace updraft::cloth {

Handling::Handling(const Mesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) places_m_.emplace_back(vertex.rest_m);
}

void Handling::move_pin(int vertex, const glm::vec3& place_m) {
    pins_move_ = std::exchange(places_m_[vertex], place_m) != place_m || pins_move_;
}

void Handling::start_pins(Sheet& sheet, float dt_s) {
    if (!std::exchange(pins_moved_, pins_move_) && !pins_move_) return;
    for (int vertex = 0; vertex < sheet.size(); ++vertex) {
        const Vertex& point = sheet.mesh.vertices[vertex];
        const int offset = sheet.packs.offsets[vertex];
        if (point.pinned)
            sheet.state.velocity_mps.set_vector(offset,
                                                (places_m_[vertex] - sheet.position_m(vertex)) / dt_s);
        sheet.state.tether_m.set_vector(offset, places_m_[point.nearest_pin]);
    }
}

// The pins are put exactly in place, since the substeps' rounding would leave them a little off.
void Handling::stop_pins(Sheet& sheet) {
    if (!std::exchange(pins_move_, false)) return;
    for (int vertex = 0; vertex < sheet.size(); ++vertex)
        if (sheet.mesh.vertices[vertex].pinned)
            sheet.state.position_m.set_vector(sheet.packs.offsets[vertex], places_m_[vertex]);
}

// A hand is a damped spring with a limit, in one implicit Euler step.
void Handling::on_substep(Sheet& sheet, float dt_s) const {
    constexpr float stiffness_npm = 300;
    constexpr float damping_nspm = 6;
    if (!pull) return;
    const float give = sheet.inverse_mass(pull->point);
    const float resistance_kg = (damping_nspm + stiffness_npm * dt_s) * dt_s;
    const glm::vec3 impulse_ns =
        ((glm::vec3(pull->toward_m) - sheet.position_m(pull->point)) * (stiffness_npm * dt_s) -
         sheet.velocity_mps(pull->point) * resistance_kg) /
        (1 + resistance_kg * give);
    const float most_ns = static_cast<float>(pull->most_force_n) * dt_s;
    sheet.add_velocity(pull->point,
                       impulse_ns * (give * std::min(most_ns / (glm::length(impulse_ns) + 1e-12F), 1.0F)));
}

void Handling::archive(Archive& archive) {
    archive(places_m_, pins_move_, pins_moved_);
    if (!archive.holds(pull)) return;
    Pull& held = pull.value();
    archive.below(held.point, places_m_.size());
    archive(held.toward_m, held.most_force_n);
}

} // namespace updraft::cloth
