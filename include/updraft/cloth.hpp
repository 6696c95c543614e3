#pragma once

#include <updraft/air.hpp>
#include <updraft/flight.hpp>
#include <updraft/parameters.hpp>
#include <updraft/surroundings.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace updraft {

/// Stated per area, so that it hangs alike on any grid.
struct Fabric {
    static constexpr Range density_range{0.005, 10, "kg/m2"};
    static constexpr Range stiffness_range{1, 100000, "N/m"};
    static constexpr Range damping_range{0, 100, "N s/m"};

    std::string name;
    double density_kgm2 = 0.113;
    double stiffness_npm = 2000; ///< k: of any square, pulled along the weave.
    double damping_nspm = 0.02;  ///< c: of the same square.
    double shear_share = 0.0012; ///< Stiffness across the weave's diagonals, as a share of k.
    double bending_nm = 1.8e-5;
    bool tethers = false;      ///< No point may stray further from the pins than the cloth reaches. Hides k.
    double sheen = 0.3;        ///< For drawing, from 0 to 1.
    double translucency = 0.4; ///< For drawing, from 0 to 1.

    /// Throws InputError if a value is out of range.
    void check() const;
    bool operator==(const Fabric&) const = default;
};

enum class Rig {
    Flag,     ///< Held along one edge by a pole.
    Banner,   ///< Held by its two top corners, between two poles.
    Curtain,  ///< Held along its top edge by a bar on two poles.
    Windsock, ///< A tapered tube on a hoop that turns to the wind. Its height is the hoop's diameter.
};

struct ClothDef {
    static constexpr Range size_range{0.05, 50, "m"};
    static constexpr Range grid_range{2, 256, "points"};

    Fabric fabric;
    Rig rig = Rig::Flag;
    glm::dvec3 foot_m{};     ///< The ground below the cloth's first column.
    double heading_deg = 90; ///< The cloth starts flat and level, reaching this way.
    double top_m = 3;        ///< Of the cloth above the foot.
    double length_m = 1.5;
    double height_m = 1;
    int columns = 24; ///< Points along the length.
    int rows = 16;
    bool held = false; ///< Every point is fixed, like a plate in a wind tunnel.

    /// Throws InputError if a value is out of range.
    void check() const;
    bool operator==(const ClothDef&) const = default;
};

/// An upright pole of a rig. Its place is relative to the rig's foot.
struct Pole {
    glm::dvec2 place_m;
    double top_m;
    double radius_m;
};

/// For drawing; the cloth already meets them.
std::vector<Pole> poles_of(const ClothDef& def);

/// The wind as parcels of air that strike the cloth, in place of its smooth pressure.
struct ParticleWind {
    static constexpr Range count_range{10, 20000, ""};
    static constexpr Range fade_range{0, 1, ""};
    static constexpr Range limit_range{0.01, 1, ""};

    int count = 1000;   ///< They share the mass of the air around the cloth.
    double fade = 0.6;  ///< Each ring of neighbours gets this share of the push of the ring within.
    double limit = 0.1; ///< The spread stops at the first ring whose share would be less than this.

    /// Throws InputError if a value is out of range.
    void check() const;
    bool operator==(const ParticleWind&) const = default;
};

/// A parcel of air, for drawing. Its position is relative to the cloth's foot.
struct Parcel {
    glm::vec3 position_m{};
    glm::vec3 velocity_mps{};
    float presence = 0; ///< From 0 to 1; it falls away with distance from the cloth.
    bool has_struck = false;
};

/// A mesh of masses and damped springs in the wind. A step allocates nothing.
class Cloth {
public:
    /// Throws InputError if the definition is not valid.
    explicit Cloth(ClothDef def);
    Cloth(Cloth&& other) noexcept;
    Cloth& operator=(Cloth&& other) noexcept;
    ~Cloth();

    /// Advances from `time_s` by `dt_s`, from 0 to 1 s, in as many substeps as the fabric needs. Flights that
    /// meet the cloth push it and are pushed back; step them afterwards, by the same time.
    void step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s,
              std::span<Flight* const> flights = {});
    /// Whether a flight could touch the cloth within `dt_s`.
    bool is_near(const Flight& flight, double dt_s) const;

    /// Nothing is the pressure model. Throws InputError if a value is out of range.
    void set_particles(const std::optional<ParticleWind>& particles);
    /// Longer substeps, at about a third of the cost, for a cloth that nobody is near.
    void set_coarse(bool coarse);
    /// Keeps the shape and the motion. Throws InputError if the fabric is not valid.
    void set_fabric(const Fabric& fabric);

    const ClothDef& def() const;
    /// Relative to the foot. Columns count from the foot, and rows from the top. A windsock's rows wrap
    /// round; any other point outside the grid throws InputError.
    glm::vec3 position_m(int column, int row) const;
    glm::vec3 velocity_mps(int column, int row) const;
    /// The air's mean push during the last step.
    glm::dvec3 air_force_n() const;
    /// Kinetic, elastic and potential above the foot, with the stir of the air that clings to the cloth.
    double energy_j(const Air& air) const;
    /// Empty in the pressure model. The first half is the stream, and the second those that slide off.
    std::span<const Parcel> parcels() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace updraft
