#include "core/assert.hpp"
#include "core/geometry.hpp"
#include "physics/cloth/particles.hpp"
#include "physics/cloth/strikes.hpp"
#include "physics/convert.hpp"
#include "physics/ground.hpp"
#include "physics/local_wind.hpp"

#include <updraft/cloth.hpp>

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace updraft {
namespace {

enum class Pace { Coarse, Usual, Struck };

struct Rates {
    double air_hz;
    double stiffest_npm; // Beyond this, k is not worth the substeps that it would take.
    int least_substeps;
    int most_substeps;
};

Rates rates_of(Pace pace) {
    if (pace == Pace::Coarse) return {240, 400, 1, 4};
    return {960, 5000, pace == Pace::Struck ? 4 : 1, 24};
}

struct Eddy {
    double size;     // As a share of the cloth's length.
    double strength; // As a share of the wind.
    double slant;
};

// These are fitted, so that a flag flutters at about a real one's wavelength and size on any grid.
constexpr std::array eddies{Eddy{0.43, 0.04, 0.5}, Eddy{0.61, 0.04, -0.4}, Eddy{0.83, 0.13, 0.22},
                            Eddy{1.37, 0.04, -0.3}};
constexpr double ripple_length_m = 0.035; // Times the wind's speed, a viscosity.

int vertex_at(const cloth::Mesh& mesh, int column, int row) {
    if (column < 0 || column >= mesh.columns || row < 0 || (row >= mesh.rows && !mesh.is_tube))
        throw InputError(fmt::format("a cloth of {} x {} points has none at column {}, row {}", mesh.columns,
                                     mesh.rows, column, row));
    return mesh.index(column, row);
}

} // namespace

class Cloth::Impl {
public:
    explicit Impl(ClothDef def) : sheet(std::move(def)), strikes_(sheet) {
        for (const Pole& pole : poles_of(sheet.def)) {
            // The pins are on the pole's axis, so it must leave room for the vertices next to them.
            const glm::vec4 post(pole.place_m, pole.top_m,
                                 std::min(pole.radius_m, 0.9 * sheet.mesh.shortest_thread_m));
            settings_.poles.at(settings_.pole_count++) = {post.x, post.y, post.z, post.w};
        }
        settings_.layer_depth_m = static_cast<float>(sheet.layer_depth_m());
    }

    void step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s,
              std::span<Flight* const> flights) {
        const bool is_struck = strikes_.begin(flights, dt_s);
        const Pace calm_pace = is_coarse ? Pace::Coarse : Pace::Usual;
        if (const std::pair wanted(dt_s, is_struck ? Pace::Struck : calm_pace); tuned != wanted)
            tune(wanted.first, wanted.second);
        settings_.wind = localise(wind, sheet.def.foot_m, time_s);
        settings_.gravity_mps2 = static_cast<float>(wind.air().gravity_mps2);
        settings_.air_kgm3 = static_cast<float>(wind.air().density_kgm3);
        settings_.ripple_m2ps =
            static_cast<float>(wind.air().density_kgm3 > 0 ? wind.air().wind_mps * ripple_length_m : 0);
        drift_eddies(wind, dt_s);
        settings_.mixes = !particles;
        settings_.hook = is_struck ? &strikes_ : nullptr;
        fit_ground(surroundings);
        if (sheet.def.rig == Rig::Windsock) turn_hoop(dt_s);

        cloth::solve(sheet.packs, settings_, sheet.state);
        strikes_.end();
        glm::dvec3 impulse_ns =
            particles ? particles->step(sheet, settings_, static_cast<float>(dt_s)) : glm::dvec3(0);
        for (int lane = 0; lane < cloth::pack_width; ++lane)
            impulse_ns += sheet.state.air_impulse_ns.vector(lane);
        air_force_n = impulse_ns / dt_s;
        UPDRAFT_ASSERT(std::isfinite(glm::length(air_force_n)), "the cloth and its air stay finite");
    }

    cloth::Sheet sheet;
    std::optional<cloth::Particles> particles;
    bool is_coarse = false;
    std::optional<std::pair<double, Pace>> tuned;
    glm::dvec3 air_force_n{};

private:
    void tune(double dt_s, Pace pace) {
        const ClothDef& def = sheet.def;
        const Rates rates = rates_of(pace);
        Fabric fabric = def.fabric;
        const double vertex_kg =
            fabric.density_kgm2 * def.length_m * def.height_m / static_cast<double>(sheet.mesh.cells.size());
        const double longest_s =
            std::min(std::sqrt(0.9 * vertex_kg / std::min(fabric.stiffness_npm, rates.stiffest_npm)),
                     0.2 * vertex_kg / (fabric.damping_nspm + 1e-9));
        settings_.air_steps = static_cast<int>(std::ceil(dt_s * rates.air_hz - 1e-6));
        const double air_dt_s = dt_s / settings_.air_steps;
        settings_.stretch_substeps = std::clamp(static_cast<int>(std::ceil(air_dt_s / longest_s)),
                                                rates.least_substeps, rates.most_substeps);
        const double substep_s = air_dt_s / settings_.stretch_substeps;

        // One pass a substep leaves a chain softer than its springs, by about h (h + c/k) / m. The springs
        // are stiffened to make up for it, so that the cloth has the k that was asked for.
        const double softening = 0.9 * substep_s / vertex_kg;
        const double compliance =
            std::max(1 / fabric.stiffness_npm - softening * substep_s, 0.05 / fabric.stiffness_npm);
        fabric.stiffness_npm = (1 + softening * fabric.damping_nspm) / compliance;
        fabric.shear_share *= def.fabric.stiffness_npm / fabric.stiffness_npm;
        sheet.packs.tune(sheet.mesh, fabric, substep_s, air_dt_s);

        settings_.air_dt_s = static_cast<float>(air_dt_s);
        settings_.damping_time_s = static_cast<float>(fabric.damping_nspm / fabric.stiffness_npm);
        settings_.fabric_kgm2 = static_cast<float>(fabric.density_kgm2);
        settings_.tethers = fabric.tethers && def.rig != Rig::Windsock;
        tuned = {dt_s, pace};
    }

    // The wake of the poles, and the end of the gusts' spectrum that is too fine for the wind field:
    // eddies of about the cloth's own size, riding the wind. They seed the waves that the clinging air
    // amplifies.
    void drift_eddies(const Wind& wind, double dt_s) {
        const glm::dvec3 downwind = -direction_of(wind.air().wind_from_deg);
        for (std::size_t i = 0; i < eddies.size(); ++i) {
            const Eddy& eddy = eddies.at(i);
            const double turns_per_m = 1 / (eddy.size * sheet.def.length_m);
            kernel::LocalWind::Wave& wave = settings_.eddies.at(i);
            const double phase_turns = wave.phase_turns - turns_per_m * wind.air().wind_mps * dt_s;
            wave = {to_kernel((downwind + up * eddy.slant) * turns_per_m), 0,
                    static_cast<float>(phase_turns - std::floor(phase_turns)),
                    to_kernel(glm::cross(up, wind.mean_mps()) * eddy.strength)};
        }
    }

    // The ground is one plane, through the surroundings under the middle of the cloth.
    void fit_ground(const Surroundings& surroundings) {
        const ClothDef& def = sheet.def;
        const glm::dvec2 middle_m(sheet.position_m(sheet.mesh.index(def.columns / 2, def.rows / 2)));
        const auto height_m = [&](double east_m, double north_m) {
            return ground_height_m(surroundings,
                                   glm::dvec2(def.foot_m) + middle_m + glm::dvec2(east_m, north_m)) -
                   def.foot_m.z;
        };
        const double reach_m = def.length_m / 2;
        const glm::dvec3 normal =
            glm::normalize(glm::dvec3(height_m(-reach_m, 0) - height_m(reach_m, 0),
                                      height_m(0, -reach_m) - height_m(0, reach_m), 2 * reach_m));
        settings_.ground_normal = to_kernel(normal);
        settings_.ground_offset_m = static_cast<float>(glm::dot(normal, {middle_m, height_m(0, 0)}));
    }

    // The air's side force turns the hoop against its bearing, and the air that it catches fills the tube.
    void turn_hoop(double dt_s) {
        constexpr double bearing_ns = 1.5; // Side force for each rad/s.
        constexpr double fastest_radps = 2;
        constexpr double pressure_coefficient = 0.9; // With the tail half as wide as the mouth.
        const glm::dvec3 downstream = direction_of(sheet.def.heading_deg - glm::degrees(hoop_turn_rad_));
        hoop_turn_rad_ +=
            std::clamp(glm::cross(downstream, air_force_n).z / bearing_ns, -fastest_radps, fastest_radps) *
            dt_s;
        const glm::dquat turn = glm::angleAxis(hoop_turn_rad_, up);
        for (int row = 0; row < sheet.def.rows; ++row) {
            const int pin = sheet.mesh.index(0, row);
            sheet.state.velocity_mps.set_vector(
                sheet.packs.offsets[pin],
                (turn * sheet.mesh.vertices[pin].rest_m - glm::dvec3(sheet.position_m(pin))) / dt_s);
        }
        const double caught_mps = std::max(
            glm::dot(glm::dvec3(sheet.state.wind_mps.vector(sheet.packs.offsets[0])), downstream), 0.0);
        // A tube's normals point inward.
        settings_.inflation_pa =
            static_cast<float>(-pressure_coefficient * settings_.air_kgm3 * caught_mps * caught_mps / 2);
    }

    cloth::Strikes strikes_;
    cloth::StepSettings settings_{};
    double hoop_turn_rad_ = 0;
};

Cloth::Cloth(ClothDef def) : impl_(std::make_unique<Impl>(std::move(def))) {}
Cloth::Cloth(Cloth&& other) noexcept = default;
Cloth& Cloth::operator=(Cloth&& other) noexcept = default;
Cloth::~Cloth() = default;

void Cloth::step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s,
                 std::span<Flight* const> flights) {
    Range{0, 1, "s"}.check(dt_s, "a cloth's step");
    if (!std::isfinite(time_s)) throw InputError("a cloth's time must be finite");
    if (std::ranges::count(flights, nullptr) > 0)
        throw InputError("a flight that may meet a cloth must not be null");
    // Floats cannot resolve less, and a paused game asks for nothing.
    constexpr double shortest_step_s = 1e-6;
    if (dt_s >= shortest_step_s) impl_->step(wind, surroundings, time_s, dt_s, flights);
}

bool Cloth::is_near(const Flight& flight, double dt_s) const {
    return cloth::Strikes::is_near(def(), flight, dt_s);
}

void Cloth::set_fabric(const Fabric& fabric) {
    fabric.check();
    impl_->sheet.def.fabric = fabric;
    impl_->tuned.reset();
}

void Cloth::set_particles(const std::optional<ParticleWind>& particles) {
    std::optional<cloth::Particles>& current = impl_->particles;
    if (!particles)
        current.reset();
    else if (!current || current->settings() != *particles)
        current = cloth::Particles(impl_->sheet, *particles);
}

void Cloth::set_coarse(bool coarse) { impl_->is_coarse = coarse; }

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
