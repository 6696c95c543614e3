// The plots of a flight, for the overlay and for SVG.
#pragma once

#include "formats/chart.hpp"
#include "formats/units.hpp"

#include <updraft/flight.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace updraft {

enum class Plot {
    Above,
    Side,
    Speed,
    Sideways,
    Height,
    Spin,
    Attack,
    Bank,
    RollMoment,
    PitchMoment,
    SpinMoment,
    Lift,
    Drag,
    Moment
};
constexpr std::size_t plot_count = 14;

struct NamedFlight {
    std::string name;
    std::shared_ptr<const FlightRecord> flight;

    bool operator==(const NamedFlight&) const = default;
};

std::string_view plot_title(Plot plot);
bool is_over_time(Plot plot);
// A coefficient's curve belongs to the body, and not to the flight.
bool is_coefficient(Plot plot);

// Returns where one moment of a flight lies in a plot.
glm::dvec2 plot_point(Plot plot, const FlightRecord& flight, const FlightSample& sample, Units units);

// Each flight gets a series. Plots over time end at the first contact, whose blows would swamp the scale.
Chart flight_chart(Plot plot, std::span<const NamedFlight> flights, Units units);

// Draws every plot.
std::string flight_svg(std::span<const NamedFlight> flights, Units units);

} // namespace updraft
