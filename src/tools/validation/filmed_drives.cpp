// The two filmed drives, in the air and on landing.
#include "tools/validation/golfer.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft::validation {
namespace {

void add_drive_lines(const FilmedDrive& drive, double wind_mps, Section& section) {
    const FilmComparison found = compare_with_film(throw_as_filmed({}, drive.release, wind_mps), drive);
    const std::string name = fmt::format("{} in {:.1f} m/s: ", drive.name, wind_mps);
    section.add(
        compared(name + "RMS miss of the path", fmt::format("{:.1f} m", found.rms_m()), "", Basis::Fitted));
    section.add(
        bounded(name + "miss of the first contact", found.contact_miss_m,
                {-unbounded, contact_tolerance_m, "m"}, Basis::Fitted)
            .beside(fmt::format("at {} m east, {} m north", drive.contact.east_m, drive.contact.north_m)));
    section.add(compared(name + "time in the air", fmt::format("{:.2f} s", found.contact.time_s),
                         fmt::format("{:.2f} s", drive.contact.time_s), Basis::Fitted));
}

Chart drive_chart(const FilmedDrive& drive) {
    const auto from_drone = [](const glm::dvec3& place_m) {
        return from_above({seen_from_drone(place_m), 0});
    };
    Chart chart{drive.name + ", as the drone saw it", "north (m)", "west (m)", {}, true};
    for (const double wind_mps : {FilmedDrive::weakest_wind_mps, FilmedDrive::wind_mps})
        chart.series.push_back(trace(fmt::format("in {:.1f} m/s", wind_mps),
                                     record(Flight(throw_as_filmed({}, drive.release, wind_mps))),
                                     from_drone));
    Series& filmed = chart.series.emplace_back(Series{"filmed", {}, true});
    for (const FlightMark& mark : drive.in_the_air)
        filmed.points.push_back(from_above({mark.east_m, mark.north_m, 0}));
    return chart;
}

double ground_speed_mps(const FlightMark& from, const FlightMark& to) {
    return std::hypot(to.east_m - from.east_m, to.north_m - from.north_m) / (to.time_s - from.time_s);
}

Line kept_speed_line(const FilmedDrive& drive) {
    const auto percent_kept = [&](const auto& place_at) {
        const std::vector<FlightMark>& air = drive.in_the_air;
        return 100 *
               ground_speed_mps(place_at(drive.on_the_ground.front()), place_at(drive.on_the_ground.back())) /
               ground_speed_mps(place_at(air.at(air.size() - 4)), place_at(air.back()));
    };
    const FlightRecord flight = record(Flight(throw_as_filmed({}, drive.release, FilmedDrive::wind_mps)));
    // The flight is sampled at the filmed moments, counted from the first contact.
    const auto simulated = [&](const FlightMark& filmed) {
        const double time_s = filmed.time_s - drive.contact.time_s + flight.result.carry.value().time_s;
        const FlightSample& sample = flight.samples.at(std::lround(time_s * flight.setup.rate_hz));
        return FlightMark{sample.state.position_m.x, sample.state.position_m.y, sample.time_s};
    };
    return bounded(drive.name + ": ground speed kept", percent_kept(simulated), {22, 42, "%"}, Basis::Fitted,
                   0)
        .beside(fmt::format("{:.0f}%", percent_kept(std::identity())));
}

double run_on_m(const Throw& setup) {
    const FlightResult result = fly(setup);
    const FlightMark& carry = result.carry.value();
    return std::hypot(result.end.east_m - carry.east_m, result.end.north_m - carry.north_m);
}

} // namespace

Section filmed_drives() {
    Section section{
        "Two filmed drives",
        "Giljarhus, Gooding and Njærheim (2022) filmed two backhands from a drone, in a tailwind of 4.8 ± 1 "
        "m/s. An `11/5/-1/3` is thrown with each stated release, in that wind and in the weakest that they "
        "allow. The path is projected as the camera saw it, and compared at the same moments. Its miss is "
        "the root mean square over the filmed time in the air, and a disc that lands early is held where it "
        "landed. The first contacts are model-labelled."};
    for (const FilmedDrive& drive : read_filmed_drives()) {
        for (const double wind_mps : {FilmedDrive::weakest_wind_mps, FilmedDrive::wind_mps})
            add_drive_lines(drive, wind_mps, section);
        section.charts.push_back(drive_chart(drive));
    }
    section.remarks =
        "Both drives come down about a second early, and so fall short, with too little fade. "
        "In the stated wind the authors' own simulator misses these "
        "contacts by 16 and 18 m, and a sensor maker's by 11 m. The stated uncertainty of the releases can "
        "alone move a landing by about 10 m. To come closer, the fit would have to give a gliding disc far "
        "less drag than the tunnel found. Two drives with one disc are little evidence, so expect larger "
        "errors for other discs.";
    return section;
}

Section filmed_landings() {
    Section section{
        "Landing on grass",
        "The same two drives are thrown in the stated wind. The speed kept is the ground speed in about 0.1 "
        "s after the first contact, as a share of that in the 0.1 s before it. Tracking stopped while the "
        "discs still moved, so no place of rest is known. The last two lines are rules of thumb."};
    for (const FilmedDrive& drive : read_filmed_drives()) section.add(kept_speed_line(drive));
    section.add(bounded("2/3/0/1 at 55 mph, launch 5°, hyzer 30°: runs on by",
                        run_on_m(Golfer().throwing({2, 3, 0, 1}, Shot{55, 0, 5, 30})), {-unbounded, 10, "m"},
                        Basis::Fitted));
    const auto driver = load_body("driver");
    const auto roller = std::ranges::find(driver->def().presets, "roller", &Preset::name);
    section.add(bounded("The `driver`'s roller runs on by",
                        run_on_m({.body = driver, .release = roller->release}), {20, unbounded, "m"},
                        Basis::Fitted));
    return section;
}

} // namespace updraft::validation
