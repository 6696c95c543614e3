#include "core/geometry.hpp"
#include "formats/quantity.hpp"
#include "physics/cloth/flag_trial.hpp"
#include "physics/level_grass.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace updraft::validation {
namespace {

constexpr double dt_s = 1 / 240.0;

FlagReport flag_in(double wind_mps, const char* fabric = "polyester", const glm::ivec2& grid = {32, 24},
                   const std::optional<ParticleWind>& particles = {}) {
    SerialJobs jobs;
    return run_trial({.flag = {.fabric = load_fabric(fabric), .columns = grid.x, .rows = grid.y},
                      .air = {.wind_mps = wind_mps, .gust = 1},
                      .particles = particles},
                     jobs);
}

// Returns the mean of `measure` over the second half of the time.
glm::dvec3 settled_mean(Cloth& cloth, const Air& air, double duration_s,
                        const std::function<glm::dvec3()>& measure) {
    const Wind wind(air);
    const int steps = static_cast<int>(duration_s / dt_s);
    glm::dvec3 sum(0);
    for (int step = 0; step < steps; ++step) {
        cloth.step(wind, LevelGrass(), step * dt_s, dt_s);
        if (step >= steps / 2) sum += measure();
    }
    return sum / (steps / 2.0);
}

double plate_drag(const std::optional<ParticleWind>& particles) {
    Cloth plate({.top_m = 2.5, .length_m = 1, .height_m = 1, .columns = 16, .rows = 16, .held = true});
    plate.set_particles(particles);
    const Air air{.wind_mps = 8};
    return -settled_mean(plate, air, 4, [&] { return plate.air_force_n(); }).y / (air.density_kgm3 * 32);
}

// Returns the line from the mouth to the tail of a windsock that starts across a north wind.
glm::dvec3 windsock_line_m(double wind_knots) {
    Cloth sock({.fabric = load_fabric("polyester"),
                .rig = Rig::Windsock,
                .top_m = 3,
                .length_m = 2.44,
                .height_m = 0.457,
                .columns = 20,
                .rows = 12});
    // The stated wind is at 2 m, and this is the wind at the sock.
    const double profile = glm::length(Wind({.wind_mps = 1}).velocity_mps({}, 2.77, 0));
    return settled_mean(sock, {.wind_mps = wind_knots * mps_per_knot / profile}, 40, [&] {
        glm::dvec3 sum_m(0);
        for (int row = 0; row < 12; ++row) sum_m += sock.position_m(19, row) - sock.position_m(0, row);
        return sum_m / 12.0;
    });
}

// Returns the most by which the energy ever exceeds its least so far, as a share of all that is lost.
double energy_rise(const char* fabric, Series& history) {
    Cloth flag({.fabric = load_fabric(fabric), .columns = 32, .rows = 24});
    const Wind still({});
    const double first_j = flag.energy_j(still.air());
    double least_j = first_j;
    double rise_j = 0;
    for (int step = 0; step < 1440; ++step) {
        flag.step(still, LevelGrass(), step * dt_s, dt_s);
        const double energy_j = flag.energy_j(still.air());
        rise_j = std::max(rise_j, energy_j - least_j);
        least_j = std::min(least_j, energy_j);
        if (step % 12 == 0) history.points.emplace_back(step * dt_s, energy_j - first_j);
    }
    return rise_j / (first_j - least_j);
}

void add_flag_lines(Section& section) {
    const auto add = [&](std::string what, double value, const Range& target, Basis basis, int decimals = 1) {
        section.add(bounded(std::move(what), value, target, basis, decimals));
    };
    const FlagReport breeze = flag_in(4);
    const FlagReport strong = flag_in(8);
    add("Droop in calm air", flag_in(0).droop_deg, {50, unbounded, "°"}, Basis::Independent);
    add("Droop at 8 m/s", strong.droop_deg, {-unbounded, 20, "°"}, Basis::PartlyFitted);
    add("Drag coefficient at 8 m/s", strong.drag_coefficient.value(), {0.05, 0.35, ""}, Basis::PartlyFitted,
        2);
    section.lines.back().measured = "about 0.1; 0.2 to 0.3";
    add("Flutter at 4 m/s", breeze.flutter_hz, {0.5, unbounded, "Hz"}, Basis::Fitted);
    add("Flutter at 8 m/s", strong.flutter_hz, {breeze.flutter_hz, unbounded, "Hz"}, Basis::Fitted);
    add("Droop at 8 m/s under particles", flag_in(8, "polyester", {32, 24}, ParticleWind()).droop_deg,
        {-35, 35, "°"}, Basis::PartlyFitted);
    add("Canvas hangs lower at 4 m/s by", flag_in(4, "canvas").droop_deg - breeze.droop_deg,
        {0, unbounded, "°"}, Basis::PartlyFitted);
    add("Canvas hangs lower at 8 m/s by", flag_in(8, "canvas").droop_deg - strong.droop_deg,
        {0, unbounded, "°"}, Basis::PartlyFitted);
    for (const double wind_mps : {0, 4, 8})
        add(fmt::format("Droop on 64 × 48 less that on 32 × 24, at {} m/s", wind_mps),
            flag_in(wind_mps, "polyester", {64, 48}).droop_deg - flag_in(wind_mps).droop_deg, {-10, 10, "°"},
            Basis::Independent);
}

} // namespace

Section flags_and_windsock() {
    Section section{"Cloth",
                    "A 1.5 × 1 m polyester flag on a 32 × 24 grid flies for 10 s in natural gusts, as in "
                    "`updraft-sim cloth`. Hoerner gives a flag's drag coefficient as about 0.1, and "
                    "Carruthers and Filippone (2005) give 0.2 to 0.3 for small heavy flags. The windsock has "
                    "the FAA's size, 8 ft by 18 in, and starts at right angles to a steady wind."};
    add_flag_lines(section);
    const double pressure = plate_drag({});
    section.add(bounded("Drag coefficient of a held plate, under pressure", pressure, {1.1, 1.3, ""},
                        Basis::Fitted, 2)
                    .beside("about 1.2"));
    section.add(bounded("Particles raise the plate's drag by",
                        100 * (plate_drag(ParticleWind()) / pressure - 1), {-15, 15, "%"}, Basis::Fitted));
    section.add(bounded("Windsock at 3 knots: off the wind by", std::abs(heading_deg_of(-windsock_line_m(3))),
                        {-unbounded, 5, "°"}, Basis::PartlyFitted));
    const glm::dvec3 full_m = windsock_line_m(15);
    section.add(bounded("Windsock at 15 knots: reach, as a share of its length",
                        100 * glm::length(glm::dvec2(full_m)) / 2.44, {95, unbounded, "%"},
                        Basis::Independent));

    Chart energy{"Energy in still air", "time (s)", "change (J)", {}};
    double worst_rise = 0;
    for (const char* fabric : {"silk", "polyester", "canvas", "heavy"})
        worst_rise =
            std::max(worst_rise, energy_rise(fabric, energy.series.emplace_back(Series{fabric, {}})));
    section.add(bounded("Greatest rise of energy in still air, as a share of the total loss",
                        100 * worst_rise, {-unbounded, 0.1, "%"}, Basis::Independent, 3));

    Chart droop{"Droop against wind",
                "wind (m/s)",
                "degrees below level",
                {{"polyester", {}}, {"canvas", {}}, {"windsock", {}}}};
    for (const double wind_mps : {0, 1, 2, 3, 4, 6, 8}) {
        droop.series[0].points.emplace_back(wind_mps, flag_in(wind_mps).droop_deg);
        droop.series[1].points.emplace_back(wind_mps, flag_in(wind_mps, "canvas").droop_deg);
        droop.series[2].points.emplace_back(wind_mps,
                                            -elevation_deg_of(windsock_line_m(wind_mps / mps_per_knot)));
    }
    section.charts = {droop, energy};
    section.remarks = "Flutter is chaotic, so on another system the droops may differ by a degree. The "
                      "flutter's frequency is no test of the model, since its wavelength comes from the "
                      "fitted size of the eddies that seed it. Nor is the particles' drag, since the share "
                      "of momentum that they give up was chosen to give a plate's drag.";
    return section;
}

} // namespace updraft::validation
