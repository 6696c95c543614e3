#include "support/scenes.hpp"

#include "support/scratch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>

namespace updraft::test {

const std::string golf_disc_file = R"(format = 1
kind = "disc"
name = "My driver"
mass_kg = 0.175
diameter_m = 0.211
height_m = 0.015
axial_inertia_kgm2 = 1.231e-3
transverse_inertia_kgm2 = 6.2e-4

[aero]
alpha_deg = [-90, -30, 0, 30, 90]
lift = [0, -0.85, 0.14, 1.35, 0]
drag = [1.0, 0.45, 0.055, 0.6, 1.2]
pitch_moment = [0, -0.1, -0.02, 0.16, 0]
pitch_damping = -6e-4
roll_damping = -6e-4
spin_damping = -2.1e-5
spin_roll = 0

[release]
speed = 25
launch = 9
spin = 1100
)";

const std::string techdisc_file =
    "id,time,speedMph,speedKmh,spinRpm,launchAngle,noseAngle,hyzerAngle,wobbleAngle,primaryThrowType,notes\n"
    "1,\"6/2/2026, 9:15 AM\",55.5,89.32,1040.5,9.5,-1.5,12,3,Backhand,\"good, but late\"\n"
    "2,\"6/2/2026, 9:16 AM\",48,77.25,-660,6,1.5,-8,7,Forehand,\n";

std::shared_ptr<const Body> golf_disc() { return load_body(Scratch().write("disc.toml", golf_disc_file)); }

Throw throw_of(const std::string& body, const Release& release, const Air& air) {
    return {.body = load_body(body), .release = release, .air = air};
}

Throw usual_throw(const std::string& body) { return throw_of(body, load_body(body)->def().release); }

std::string measured_sheet(const std::string& body) {
    std::string csv = "speed,spin,launch,hyzer,landed_east_m,landed_north_m\n";
    for (int row = 0; row < 12; ++row) {
        const Release release{.speed_mps = 17.0 + row * 5 % 9,
                              .spin_rpm = 900,
                              .launch_deg = 6.0 + row * 3 % 8,
                              .hyzer_deg = 2.0 * row};
        const FlightMark carry = fly(throw_of(body, release)).carry.value();
        csv += fmt::format("{},900,{},{},{:.2f},{:.2f}\n", release.speed_mps, release.launch_deg,
                           release.hyzer_deg, carry.east_m, carry.north_m);
    }
    return csv;
}

FlightRecord recorded(const Throw& setup) { return record(Flight(setup)); }

std::shared_ptr<const World> land(const std::function<double(double, double)>& height_m, Surface surface,
                                  double cell_m, WorldDef def) {
    constexpr int half = 64;
    Heightmap map{2 * half + 1, 2 * half + 1, {cell_m, cell_m}, {}};
    for (int row = -half; row <= half; ++row)
        for (int column = -half; column <= half; ++column)
            map.heights_m.push_back(static_cast<float>(height_m(column * cell_m, row * cell_m)));
    def.surfaces.assign(map.heights_m.size(), surface);
    return std::make_shared<const World>(Terrain(std::move(map)), std::move(def));
}

std::shared_ptr<const World> level_land(Surface surface, WorldDef def) {
    return land([](double, double) { return 0; }, surface, 2, std::move(def));
}

const std::string small_course_file = R"(format = 1
kind = "course"
name = "Small"
javelin = {at_m = [100, 0]}
range = {at_m = [-100, 0]}

[[holes]]
tee_m = [0, 0]
basket_m = [0, 20]
bounds_m = 10

[[holes]]
par = 4
tee_m = [30, 0]
bends_m = [[30, 40]]
basket_m = [60, 50]
)";

std::shared_ptr<const World> small_course() {
    const Scratch scratch;
    return load_world("flat", {.course = scratch.write("small.toml", small_course_file)});
}

bool is_finite(const FlightRecord& flight) {
    return std::ranges::all_of(flight.samples, [](const FlightSample& sample) {
        const BodyState& state = sample.state;
        return std::isfinite(sample.energy_j + glm::length(state.position_m + state.velocity_mps +
                                                           state.axis() + state.angular_velocity_radps +
                                                           sample.lift_n + sample.drag_n + sample.torque_nm));
    });
}

double greatest_energy_gain_j(const FlightRecord& flight) {
    double least_j = flight.samples.front().energy_j;
    double gain_j = 0;
    for (const FlightSample& sample : flight.samples) {
        gain_j = std::max(gain_j, sample.energy_j - least_j);
        least_j = std::min(least_j, sample.energy_j);
    }
    return gain_j;
}

double ground_run_m(const FlightResult& result) {
    return std::hypot(result.end.east_m - result.carry.value().east_m,
                      result.end.north_m - result.carry.value().north_m);
}

} // namespace updraft::test
