#include "physics/cloth/stepper.hpp"

#include <updraft/cloth.hpp>
#include <updraft/error.hpp>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft {
namespace {

constexpr Range cloth_reach_range{0, 1000, "m"};

int vertex_at(const cloth::Mesh& mesh, int column, int row) {
    if (column < 0 || column >= mesh.columns || row < 0 || (row >= mesh.rows && !mesh.is_tube))
        throw InputError(fmt::format("a cloth of {} x {} points has none at column {}, row {}", mesh.columns,
                                     mesh.rows, column, row));
    return mesh.index(column, row);
}

int checked_point(const cloth::Sheet& sheet, int point) {
    if (point < 0 || point >= sheet.size())
        throw InputError(
            fmt::format("a cloth of {} points, counted from 0, has no point {}", sheet.size(), point));
    return point;
}

cloth::Sheet sheet_of(ClothDef def) {
    cloth::Mesh mesh = cloth::make_mesh(def);
    return {std::move(def), std::move(mesh)};
}

// The model of the air treats a mesh as a rectangle of the same area, as long as the box that holds the mesh.
cloth::Sheet sheet_of(const ClothMesh& given, const Fabric& fabric, const glm::dvec3& foot_m) {
    ClothDef def{.fabric = fabric, .rig = Rig::None, .foot_m = foot_m};
    def.check();
    cloth::Mesh mesh = cloth::make_mesh(given);
    glm::dvec3 low_m = given.points_m[0];
    glm::dvec3 high_m = low_m;
    for (const glm::dvec3& point_m : given.points_m) {
        low_m = glm::min(low_m, point_m);
        high_m = glm::max(high_m, point_m);
    }
    def.top_m = high_m.z;
    def.length_m = std::max({high_m.x - low_m.x, high_m.y - low_m.y, high_m.z - low_m.z});
    def.height_m = 0;
    for (const cloth::Vertex& vertex : mesh.vertices) def.height_m += vertex.area_m2 / def.length_m;
    def.columns = mesh.columns;
    def.rows = mesh.rows;
    return {std::move(def), std::move(mesh)};
}

} // namespace

class Cloth::Impl : public cloth::Stepper {
    using Stepper::Stepper;
};

Cloth::Cloth(ClothDef def) : impl_(std::make_unique<Impl>(sheet_of(std::move(def)))) {}
Cloth::Cloth(const ClothMesh& mesh, const Fabric& fabric, const glm::dvec3& foot_m)
    : impl_(std::make_unique<Impl>(sheet_of(mesh, fabric, foot_m))) {}
Cloth::Cloth(const Cloth& other) : impl_(std::make_unique<Impl>(*other.impl_)) {}
Cloth::Cloth(Cloth&& other) noexcept = default;
Cloth& Cloth::operator=(const Cloth& other) { return *this = Cloth(other); }
Cloth& Cloth::operator=(Cloth&& other) noexcept = default;
Cloth::~Cloth() = default;

Cloth Cloth::from_mesh(const ClothMesh& mesh, const Fabric& fabric, const glm::dvec3& foot_m) {
    return {mesh, fabric, foot_m};
}

void Cloth::step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s,
                 std::span<Flight* const> flights) {
    Range{0, 1, "s"}.check(dt_s, "a cloth's step");
    if (!std::isfinite(time_s)) throw InputError("a cloth's time must be finite");
    if (std::ranges::count(flights, nullptr) > 0)
        throw InputError("a flight that may meet a cloth must not be null");
    // Floats cannot resolve a shorter step, and a paused game asks for a step of 0.
    constexpr double shortest_step_s = 1e-6;
    if (dt_s >= shortest_step_s) impl_->step(wind, surroundings, time_s, dt_s, flights);
}

bool Cloth::is_near(const Flight& flight, double dt_s) const {
    return cloth::Strikes::is_near(impl_->sheet, flight, dt_s);
}

void Cloth::set_fabric(const Fabric& fabric) { impl_->set_fabric(fabric); }

void Cloth::set_particles(const std::optional<ParticleWind>& particles) {
    std::optional<cloth::Particles>& current = impl_->particles;
    if (!particles)
        current.reset();
    else if (!current || current->settings() != *particles)
        current = cloth::Particles(impl_->sheet, *particles);
}

void Cloth::set_coarse(bool coarse) { impl_->is_coarse = coarse; }

void Cloth::set_self_collision(bool collides) {
    if (std::exchange(impl_->sheet.def.self_collision, collides) != collides) impl_->sleep.wake();
}

void Cloth::move_pin(int point, const glm::dvec3& place_m) {
    if (!impl_->sheet.mesh.vertices[checked_point(impl_->sheet, point)].pinned)
        throw InputError(fmt::format("point {} of the cloth is not a pin", point));
    if (def().rig == Rig::Windsock)
        throw InputError("a windsock's pins turn with its hoop, and cannot be moved");
    cloth_reach_range.check(glm::length(place_m), "the distance of a pin from its cloth's foot");
    impl_->handling.move_pin(point, place_m);
}

void Cloth::set_pull(const std::optional<Pull>& pull) {
    if (pull) {
        checked_point(impl_->sheet, pull->point);
        cloth_reach_range.check(glm::length(pull->toward_m), "the distance of a pull from its cloth's foot");
        Range{0, 1e4, "N"}.check(pull->most_force_n, "a pull's force");
    }
    impl_->handling.pull = pull;
}

std::vector<std::byte> Cloth::save() const {
    return Archive::save("cloth", [&](Archive& archive) { impl_->archive(archive); });
}

void Cloth::restore(std::span<const std::byte> bytes) {
    restore_whole<cloth::Stepper>("cloth", bytes, *impl_);
}

int Cloth::point_count() const { return impl_->sheet.size(); }
glm::vec3 Cloth::position_m(int point) const {
    return impl_->sheet.position_m(checked_point(impl_->sheet, point));
}
std::span<const std::array<int, 3>> Cloth::triangles() const { return impl_->sheet.triangles; }
bool Cloth::is_torn() const { return impl_->sheet.is_torn; }
bool Cloth::is_asleep() const { return impl_->sleep.is_asleep(); }

const ClothDef& Cloth::def() const { return impl_->sheet.def; }

glm::vec3 Cloth::position_m(int column, int row) const {
    return impl_->sheet.position_m(vertex_at(impl_->sheet.mesh, column, row));
}

glm::vec3 Cloth::velocity_mps(int column, int row) const {
    return impl_->sheet.velocity_mps(vertex_at(impl_->sheet.mesh, column, row));
}

glm::dvec3 Cloth::air_force_n() const { return impl_->air_force_n; }

std::span<const Parcel> Cloth::parcels() const {
    return impl_->particles ? impl_->particles->parcels() : std::span<const Parcel>();
}

double Cloth::energy_j(const Air& air) const {
    const cloth::Sheet& sheet = impl_->sheet;
    const Fabric& fabric = sheet.def.fabric;
    double energy_j = 0;
    for (int vertex = 0; vertex < std::ssize(sheet.mesh.vertices); ++vertex) {
        const glm::dvec3 velocity_mps = sheet.velocity_mps(vertex);
        const glm::dvec3 stir_mps = sheet.state.wake_mps.vector(sheet.packs.offsets[vertex]);
        const double cloth_jpm2 = fabric.density_kgm2 * (glm::dot(velocity_mps, velocity_mps) / 2 +
                                                         air.gravity_mps2 * sheet.position_m(vertex).z);
        energy_j +=
            sheet.mesh.vertices[vertex].area_m2 *
            (cloth_jpm2 + air.density_kgm3 * sheet.layer_depth_m() * glm::dot(stir_mps, stir_mps) / 2);
    }
    for (const cloth::Spring& spring : sheet.mesh.springs) {
        const double stretch_m =
            glm::distance(glm::dvec3(sheet.position_m(spring.a)), glm::dvec3(sheet.position_m(spring.b))) -
            spring.rest_m;
        energy_j += stiffness_npm(spring, fabric) * stretch_m * stretch_m / 2;
    }
    return energy_j;
}

} // namespace updraft
