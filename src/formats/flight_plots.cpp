#include "formats/flight_plots.hpp"

#include "core/geometry.hpp"
#include "physics/bodies/body_model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace updraft {
namespace {

struct PlotWords {
    std::string_view title;
    std::string_view x_name, x_unit;
    std::string_view y_name, y_unit;
};

const PlotWords& words_of(Plot plot) {
    // clang-format off
    static constexpr std::array<PlotWords, plot_count> words{{
        {"Path from above",    "ahead",  "m",   "left",       "m"},
        {"Path from the side", "ahead",  "m",   "up",         "m"},
        {"Speed",              "time",   "s",   "speed",      "m/s"},
        {"Sideways speed",     "time",   "s",   "rightward",  "m/s"},
        {"Height",             "time",   "s",   "up",         "m"},
        {"Spin",               "time",   "s",   "spin",       "rpm"},
        {"Angle of attack",    "time",   "s",   "attack",     "deg"},
        {"Bank",               "time",   "s",   "right down", "deg"},
        {"Roll moment",        "time",   "s",   "right down", "mN m"},
        {"Pitch moment",       "time",   "s",   "nose up",    "mN m"},
        {"Spin moment",        "time",   "s",   "speeding up", "mN m"},
        {"Lift coefficient",   "attack", "deg", "lift",       ""},
        {"Drag coefficient",   "attack", "deg", "drag",       ""},
        {"Moment coefficient", "attack", "deg", "nose up",    ""}}};
    // clang-format on
    return words.at(static_cast<std::size_t>(plot));
}

// Returns the torque about the roll, pitch and spin axes. A spear rolls about its spin axis.
glm::dvec3 moments_nm(const Body& body, const FlightSample& sample) {
    const FlightAxes axes = body.model().axes(sample);
    const glm::dvec3 spin_axis = unit_or(spin_radps(body, sample.state), sample.state.axis());
    return {glm::dot(sample.torque_nm, axes.forward), glm::dot(sample.torque_nm, axes.pitch),
            glm::dot(sample.torque_nm, spin_axis)};
}

constexpr double tunnel_speed_mps = 20;

// A body's coefficients are plotted over its angle of attack in degrees, or over a sphere's spin ratio.
double coefficient_place(const Body& body, const FlightSample& sample) {
    if (!traits_of(body).is_sphere) return flight_angles(body, sample).attack_deg;
    const glm::dvec3 airflow = sample.state.velocity_mps - sample.wind_mps;
    const double surface_mps =
        glm::length(across(sample.state.angular_velocity_radps, unit_or(airflow, up))) * body.size_m() / 2;
    return std::min(surface_mps / std::max(glm::length(airflow), 1e-3), 1.0);
}

// Reads the lift, the drag and the pitching moment from the simulation, as from a wind tunnel.
glm::dvec3 coefficients_at(const std::shared_ptr<const Body>& body, double place) {
    Throw setup{.body = body,
                .release = {.speed_mps = tunnel_speed_mps, .height_m = 1000},
                .air = {.gravity_mps2 = 0},
                .rate_hz = 100000};
    if (traits_of(*body).is_sphere)
        setup.release.spin_rpm = std::min(place * tunnel_speed_mps / (body->size_m() / 2) / radps_per_rpm,
                                          parameter("spin").range.max);
    else
        setup.release.nose_deg = place;
    const FlightSample sample = Flight(setup).sample();
    const double force_n = setup.air.density_kgm3 * tunnel_speed_mps * tunnel_speed_mps / 2 * body->size_m() *
                           traits_of(*body).reference_width_m;
    return glm::dvec3(sample.lift_n.z, -sample.drag_n.y, sample.torque_nm.x / body->size_m()) / force_n;
}

glm::dvec2 coefficient_point(Plot plot, const std::shared_ptr<const Body>& body, double place) {
    return {place, coefficients_at(body, place)[static_cast<int>(plot) - static_cast<int>(Plot::Lift)]};
}

glm::dvec2 metric_point(Plot plot, const FlightRecord& flight, const FlightSample& sample) {
    const Body& body = *flight.setup.body;
    const glm::dvec3 place_m = sample.state.position_m - flight.origin_m;
    const glm::dvec3 ahead = direction_of(flight.setup.release.heading_deg);
    const glm::dvec3 right = glm::cross(ahead, up);
    switch (plot) {
    case Plot::Above:
        return {glm::dot(place_m, ahead), -glm::dot(place_m, right)};
    case Plot::Side:
        return {glm::dot(place_m, ahead), place_m.z};
    case Plot::Speed:
        return {sample.time_s, glm::length(sample.state.velocity_mps)};
    case Plot::Sideways:
        return {sample.time_s, glm::dot(sample.state.velocity_mps, right)};
    case Plot::Height:
        return {sample.time_s, place_m.z};
    case Plot::Spin:
        return {sample.time_s, spin_rpm(body, sample.state)};
    case Plot::Attack:
        return {sample.time_s, flight_angles(body, sample).attack_deg};
    case Plot::Bank:
        return {sample.time_s, flight_angles(body, sample).roll_deg};
    case Plot::RollMoment:
    case Plot::PitchMoment:
    case Plot::SpinMoment:
        return {sample.time_s,
                1000 * moments_nm(body, sample)[static_cast<int>(plot) - static_cast<int>(Plot::RollMoment)]};
    default:
        return coefficient_point(plot, flight.setup.body, coefficient_place(body, sample));
    }
}

std::vector<glm::dvec2> plot_points(Plot plot, const FlightRecord& flight, Units units) {
    std::vector<glm::dvec2> points;
    if (is_coefficient(plot)) {
        constexpr int steps = 45;
        const Range span = traits_of(*flight.setup.body).is_sphere ? Range{0, 1, ""} : Range{-30, 60, "deg"};
        for (int step = 0; step <= steps; ++step)
            points.push_back(
                coefficient_point(plot, flight.setup.body, span.min + (span.max - span.min) * step / steps));
        return points;
    }
    auto end = flight.samples.end();
    if (is_over_time(plot) && flight.result.carry)
        end =
            std::ranges::upper_bound(flight.samples, flight.result.carry->time_s, {}, &FlightSample::time_s);
    // A wobble goes round in about seven steps, so short flights keep every second one.
    const std::ptrdiff_t count = end - flight.samples.begin();
    const std::ptrdiff_t stride = plot >= Plot::Attack ? 2 + count / 2400 : 1 + count / 120;
    for (std::ptrdiff_t i = 0; i < count; i += stride)
        points.push_back(plot_point(plot, flight, flight.samples[i], units));
    if (count > 0) points.push_back(plot_point(plot, flight, *(end - 1), units));
    return points;
}

std::string axis_label(std::string_view name, std::string_view unit, Units units) {
    return unit.empty() ? std::string(name) : fmt::format("{} ({})", name, shown_unit(unit, units).name);
}

} // namespace

std::string_view plot_title(Plot plot) { return words_of(plot).title; }

bool is_coefficient(Plot plot) { return words_of(plot).x_name == "attack"; }

bool is_over_time(Plot plot) { return words_of(plot).x_unit == "s"; }

glm::dvec2 plot_point(Plot plot, const FlightRecord& flight, const FlightSample& sample, Units units) {
    const PlotWords& words = words_of(plot);
    return metric_point(plot, flight, sample) *
           glm::dvec2(shown_unit(words.x_unit, units).per_metric, shown_unit(words.y_unit, units).per_metric);
}

Chart flight_chart(Plot plot, std::span<const NamedFlight> flights, Units units) {
    const PlotWords& words = words_of(plot);
    Chart chart{.title = std::string(words.title),
                .x_label = axis_label(words.x_name, words.x_unit, units),
                .y_label = axis_label(words.y_name, words.y_unit, units),
                .is_to_scale = plot == Plot::Above};
    const auto is_sphere = [](const NamedFlight& named) {
        return traits_of(*named.flight->setup.body).is_sphere.value;
    };
    // Spin ratios and angles cannot share an axis, so the last flight decides.
    const bool has_spin_ratio = is_coefficient(plot) && !flights.empty() && is_sphere(flights.back());
    if (has_spin_ratio) chart.x_label = "spin ratio";
    for (const NamedFlight& named : flights) {
        const bool fits = !is_coefficient(plot) || is_sphere(named) == has_spin_ratio;
        chart.series.push_back(
            {named.name, fits ? plot_points(plot, *named.flight, units) : std::vector<glm::dvec2>()});
    }
    return chart;
}

std::string flight_svg(std::span<const NamedFlight> flights, Units units) {
    std::vector<std::string> key;
    std::vector<NamedFlight> unnamed(flights.begin(), flights.end());
    key.reserve(unnamed.size());
    for (NamedFlight& flight : unnamed) key.push_back(std::exchange(flight.name, {}));
    std::vector<Chart> charts(plot_count);
    for (std::size_t plot = 0; plot < plot_count; ++plot)
        charts[plot] = flight_chart(static_cast<Plot>(plot), unnamed, units);
    return to_svg(charts, key);
}

} // namespace updraft
