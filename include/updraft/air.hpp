#pragma once

#include <updraft/export.hpp>

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>

namespace updraft {

/// The conditions that every body and cloth shares. The world is x east, y north, z up.
struct Air {
    double wind_mps = 0;      ///< The mean speed 2 m above open, level ground.
    double wind_from_deg = 0; ///< The direction that the wind comes from, clockwise from north.
    double gust = 0;          ///< The strength of the gusts: 0 is a steady wind, and 1 is natural.
    std::uint32_t seed = 0;   ///< The seed picks the pattern of gusts.
    double density_kgm3 = 1.225;
    double gravity_mps2 = 9.80665;

    bool operator==(const Air&) const = default;
};

/// Returns the standard atmosphere's temperature, for altitudes up to 11 km.
UPDRAFT_API double standard_temperature_c(double altitude_m);

/// Returns the density of dry air at the standard atmosphere's pressure for that altitude. Throws InputError
/// if a value is outside `altitude_range` or `temperature_range`.
UPDRAFT_API double air_density_kgm3(double altitude_m, double temperature_c);

class Surroundings;

/// The wind field: a logarithmic profile, which the land may bend, plus gusts that drift downwind. It never
/// changes once it is made.
class UPDRAFT_API Wind {
public:
    /// One plane wave of the gust pattern.
    struct Wave {
        glm::dvec3 turns_per_m;
        double turns_per_s;
        double phase_turns;
        glm::dvec3 amplitude_mps;
    };
    static constexpr int wave_count = 12;

    /// Throws InputError if a value is out of the range that `parameters()` gives.
    explicit Wind(const Air& air);

    /// Returns the wind that bodies and cloth meet in those surroundings.
    glm::dvec3 velocity_mps(const glm::dvec3& position_m, const Surroundings& surroundings,
                            double time_s) const;
    /// Returns that wind without its gusts.
    glm::dvec3 mean_mps(const glm::dvec3& position_m, const Surroundings& surroundings) const;
    /// Returns the wind over open, level ground. The mean depends on the height, and the gusts on the
    /// position.
    glm::dvec3 velocity_mps(const glm::dvec3& position_m, double height_above_ground_m, double time_s) const;

    const Air& air() const { return air_; }
    const glm::dvec3& mean_mps() const { return mean_mps_; }
    const std::array<Wave, wave_count>& waves() const { return waves_; }

private:
    Air air_;
    glm::dvec3 mean_mps_;
    std::array<Wave, wave_count> waves_{};
};

} // namespace updraft
