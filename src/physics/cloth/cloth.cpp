#include <updraft/cloth.hpp>

#include "physics/cloth/solver.hpp"
#include "physics/convert.hpp"
#include "physics/geometry.hpp"
#include "physics/local_wind.hpp"

#include <algorithm>
#include <cmath>

namespace updraft {
namespace {

constexpr double air_rate_hz = 960;
// One pass a substep cannot feel stiffer than a vertex's mass over the substep squared. Substeps are made
// short enough for this stiffness, which keeps a flag's stretch within a few percent.
constexpr double resolved_stiffness_npm = 1500;
constexpr int most_stretch_substeps = 32;
// The air that moves with a sheet is about this share of its shorter side deep.
constexpr double layer_share = 0.25;

} // namespace

class Cloth::Impl {
public:
    explicit Impl(ClothDef cloth_def)
        : def(std::move(cloth_def)), mesh(cloth::make_mesh(def)), packs(mesh), state(packs.blocks) {
        for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
            const cloth::Vertex& vertex = mesh.vertices[i];
            const int offset = packs.offsets[i];
            state.position_m.set_vector(offset, vertex.rest_m);
            state.position_m.scalar(offset) = vertex.pinned ? 0 : 1;
            state.velocity_mps.scalar(offset) = static_cast<float>(vertex.area_m2);
            state.tether_m.set_vector(offset, mesh.vertices[vertex.nearest_pin].rest_m);
            state.tether_m.scalar(offset) =
                static_cast<float>(vertex.pinned ? 1e9 : vertex.pin_distance_m * 1.01);
        }
        for (const Pole& pole : poles_of(def)) {
            // The pins are on the pole's axis, so it must leave room for the vertices next to them.
            const glm::vec4 post(pole.place_m, pole.top_m,
                                 std::min(pole.radius_m, 0.9 * mesh.shortest_thread_m));
            settings_.poles.at(settings_.pole_count++) = {post.x, post.y, post.z, post.w};
        }
        settings_.layer_depth_m = static_cast<float>(layer_share * std::min(def.length_m, def.height_m));
    }

    void step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s) {
        if (dt_s != tuned_dt_s) tune(dt_s);
        settings_.wind = localise(wind, def.foot_m, time_s);
        settings_.gravity_mps2 = static_cast<float>(wind.air().gravity_mps2);
        settings_.air_kgm3 = static_cast<float>(wind.air().density_kgm3);
        fit_ground(surroundings);
        cloth::solve(packs, settings_, state);

        air_force_n = {};
        for (int lane = 0; lane < cloth::pack_width; ++lane)
            air_force_n += glm::dvec3(state.air_impulse_ns.vector(lane)) / dt_s;
    }

    int offset(int column, int row) const { return packs.offsets[mesh.index(column, row)]; }

    ClothDef def;
    const cloth::Mesh mesh;
    cloth::Packs packs;
    cloth::State state;
    glm::dvec3 air_force_n{};
    double tuned_dt_s = 0;

private:
    void tune(double dt_s) {
        Range{1e-6, 1, "s"}.check(dt_s, "a cloth's step");
        const Fabric& fabric = def.fabric;
        const double vertex_kg = fabric.density_kgm2 * def.length_m * def.height_m / (def.columns * def.rows);
        const double substep_s = std::sqrt(vertex_kg / resolved_stiffness_npm);
        settings_.air_steps = static_cast<int>(std::ceil(dt_s * air_rate_hz - 1e-6));
        const double air_dt_s = dt_s / settings_.air_steps;
        settings_.stretch_substeps =
            std::min(static_cast<int>(std::ceil(air_dt_s / substep_s)), most_stretch_substeps);
        settings_.air_dt_s = static_cast<float>(air_dt_s);
        settings_.damping_time_s = static_cast<float>(fabric.damping_nspm / fabric.stiffness_npm);
        settings_.fabric_kgm2 = static_cast<float>(fabric.density_kgm2);
        settings_.tethers = fabric.tethers;
        packs.tune(mesh, fabric, air_dt_s / settings_.stretch_substeps, air_dt_s);
        tuned_dt_s = dt_s;
    }

    // The ground is one plane, through the surroundings under the middle of the cloth.
    void fit_ground(const Surroundings& surroundings) {
        const glm::dvec2 middle_m(state.position_m.vector(offset(def.columns / 2, def.rows / 2)));
        const auto height_m = [&](double east_m, double north_m) {
            return surroundings.height_m(glm::dvec2(def.foot_m) + middle_m + glm::dvec2(east_m, north_m)) -
                   def.foot_m.z;
        };
        const double reach_m = def.length_m / 2;
        const glm::dvec3 normal =
            glm::normalize(glm::dvec3(height_m(-reach_m, 0) - height_m(reach_m, 0),
                                      height_m(0, -reach_m) - height_m(0, reach_m), 2 * reach_m));
        settings_.ground_normal = to_kernel(normal);
        settings_.ground_offset_m = static_cast<float>(glm::dot(normal, {middle_m, height_m(0, 0)}));
    }

    cloth::StepSettings settings_{};
};

Cloth::Cloth(ClothDef def) : impl_(std::make_unique<Impl>(std::move(def))) {}
Cloth::Cloth(Cloth&& other) noexcept = default;
Cloth& Cloth::operator=(Cloth&& other) noexcept = default;
Cloth::~Cloth() = default;

void Cloth::step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s) {
    impl_->step(wind, surroundings, time_s, dt_s);
}

void Cloth::set_fabric(const Fabric& fabric) {
    fabric.check();
    impl_->def.fabric = fabric;
    impl_->tuned_dt_s = 0;
}

const ClothDef& Cloth::def() const { return impl_->def; }

glm::vec3 Cloth::position_m(int column, int row) const {
    return impl_->state.position_m.vector(impl_->offset(column, row));
}

glm::vec3 Cloth::velocity_mps(int column, int row) const {
    return impl_->state.velocity_mps.vector(impl_->offset(column, row));
}

glm::dvec3 Cloth::air_force_n() const { return impl_->air_force_n; }

double Cloth::energy_j(double gravity_mps2) const {
    const Impl& cloth = *impl_;
    const auto position_m = [&](std::size_t index) {
        return glm::dvec3(cloth.state.position_m.vector(cloth.packs.offsets[index]));
    };
    double energy_j = 0;
    for (std::size_t i = 0; i < cloth.mesh.vertices.size(); ++i) {
        const glm::dvec3 velocity_mps = cloth.state.velocity_mps.vector(cloth.packs.offsets[i]);
        const double mass_kg = cloth.mesh.vertices[i].area_m2 * cloth.def.fabric.density_kgm2;
        energy_j += mass_kg * (glm::dot(velocity_mps, velocity_mps) / 2 + gravity_mps2 * position_m(i).z);
    }
    for (const cloth::Spring& spring : cloth.mesh.springs) {
        const double stretch_m = glm::distance(position_m(spring.a), position_m(spring.b)) - spring.rest_m;
        energy_j += stiffness_npm(spring, cloth.def.fabric) * stretch_m * stretch_m / 2;
    }
    return energy_j;
}

} // namespace updraft
