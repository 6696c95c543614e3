#pragma once

#include <updraft/air.hpp>
#include <updraft/export.hpp>
#include <updraft/flight.hpp>
#include <updraft/parameters.hpp>
#include <updraft/surroundings.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace updraft {

/// Stated per area, so that it hangs alike on any grid.
struct UPDRAFT_API Fabric {
    static constexpr Range density_range{0.005, 10, "kg/m2"};
    static constexpr Range stiffness_range{1, 100000, "N/m"};
    static constexpr Range damping_range{0, 100, "N s/m"};
    static constexpr Range strength_range{0.1, 1e6, "N"};

    std::string name;
    double density_kgm2 = 0.113;
    double stiffness_npm = 2000; ///< k: of any square, pulled along the weave.
    double damping_nspm = 0.02;  ///< c: of the same square.
    double shear_share = 0.0012; ///< Stiffness across the weave's diagonals, as a share of k.
    double bending_nm = 1.8e-5;
    bool tethers = false;      ///< No point may stray further from the pins than the cloth reaches. Hides k.
    double sheen = 0.3;        ///< For drawing, from 0 to 1.
    double translucency = 0.4; ///< For drawing, from 0 to 1.
    double strength_n = 40;    ///< The force that drives a spear's point through it.

    /// Throws InputError if a value is out of range.
    void check() const;
    bool operator==(const Fabric&) const = default;
};

enum class Rig {
    Flag,     ///< Held along one edge by a pole.
    Banner,   ///< Held by its two top corners, between two poles.
    Curtain,  ///< Held along its top edge by a bar on two poles.
    Windsock, ///< A tapered tube on a hoop that turns to the wind. Its height is the hoop's diameter.
    None,     ///< No poles. A grid has no pins either, and falls.
};

struct UPDRAFT_API ClothDef {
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
    bool self_collision = true;

    /// Shares the points out again to suit the size: those of a 1.5 x 1 m cloth stay as they are, and any
    /// other gets about as many, in cells of the same shape. A windsock's stay too.
    void fit_grid();
    /// Throws InputError if a value is out of range.
    void check() const;
    bool operator==(const ClothDef&) const = default;
};

/// Any shape of cloth, as it is at rest. Triangles are joined only where they share a point's index.
struct ClothMesh {
    static constexpr std::size_t most_points = 65536;
    static constexpr std::size_t most_triangles = 4 * most_points;

    std::vector<glm::dvec3> points_m;          ///< Relative to the foot.
    std::vector<std::array<int, 3>> triangles; ///< Those with no area are left out.
    std::vector<int> pins;                     ///< The points that stay where they are put.
};

/// A hand on one point of a cloth.
struct Pull {
    int point = 0;
    glm::dvec3 toward_m{}; ///< Relative to the foot.
    double most_force_n = 25;

    bool operator==(const Pull&) const = default;
};

/// An upright pole of a rig. Its place is relative to the rig's foot.
struct Pole {
    glm::dvec2 place_m;
    double top_m;
    double radius_m;
};

/// For drawing. The cloth meets them, and so do the flights that its step is given.
UPDRAFT_API std::vector<Pole> poles_of(const ClothDef& def);

/// The wind as parcels of air that strike the cloth, in place of its smooth pressure.
struct UPDRAFT_API ParticleWind {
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

/// A mesh of masses and damped springs in the wind. A step allocates nothing, and a copy goes on bit for bit
/// as the original does.
class UPDRAFT_API Cloth {
public:
    /// Throws InputError if the definition is not valid.
    explicit Cloth(ClothDef def);
    /// Its `def` has no rig, and one row with a column for each point. Throws InputError if the mesh is not
    /// valid.
    static Cloth from_mesh(const ClothMesh& mesh, const Fabric& fabric, const glm::dvec3& foot_m = {});
    Cloth(const Cloth& other);
    Cloth(Cloth&& other) noexcept;
    Cloth& operator=(const Cloth& other);
    Cloth& operator=(Cloth&& other) noexcept;
    ~Cloth();

    /// Advances from `time_s` by `dt_s`, from 0 to 1 s, in as many substeps as the fabric needs. Flights that
    /// meet the cloth push it and are pushed back; step them afterwards, by the same time.
    void step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s,
              std::span<Flight* const> flights = {});
    /// Whether a flight could touch the cloth within `dt_s`.
    bool is_near(const Flight& flight, double dt_s) const;

    /// Nothing is the pressure model. Throws InputError if a value is out of range, or the cloth is from a
    /// mesh.
    void set_particles(const std::optional<ParticleWind>& particles);
    /// Longer substeps and no self-collision, at about a third of the cost, for a cloth that nobody is near.
    void set_coarse(bool coarse);
    /// Keeps the shape and the motion. Throws InputError if the fabric is not valid.
    void set_fabric(const Fabric& fabric);
    void set_self_collision(bool collides);
    /// The pin gets there, relative to the foot, by the end of the next step. Throws InputError for any other
    /// point, or a windsock's.
    void move_pin(int point, const glm::dvec3& place_m);
    /// It lasts until the next call, and nothing lets go. Throws InputError if it is not valid.
    void set_pull(const std::optional<Pull>& pull);

    /// All that changes as it moves, with its fabric and settings, for rollback.
    std::vector<std::byte> save() const;
    /// Takes the bytes of a cloth of the same shape and place. Throws InputError, and changes nothing, if
    /// they are damaged, or of another cloth or release of Updraft.
    void restore(std::span<const std::byte> bytes);

    const ClothDef& def() const;
    /// Relative to the foot. Columns count from the foot, and rows from the top. A windsock's rows wrap
    /// round; any other point outside the grid throws InputError.
    glm::vec3 position_m(int column, int row) const;
    glm::vec3 velocity_mps(int column, int row) const;
    /// A grid's points count row by row.
    int point_count() const;
    glm::vec3 position_m(int point) const;
    /// Less those that have been torn away.
    std::span<const std::array<int, 3>> triangles() const;
    bool is_torn() const;
    /// It has come to rest in calm air, and costs almost nothing until something disturbs it.
    bool is_asleep() const;
    /// The air's mean push during the last step.
    glm::dvec3 air_force_n() const;
    /// Kinetic, elastic and potential above the foot, with the stir of the air that clings to the cloth.
    double energy_j(const Air& air) const;
    /// Empty in the pressure model. The first half is the stream, and the second those that slide off.
    std::span<const Parcel> parcels() const;

private:
    class UPDRAFT_HIDDEN Impl;
    Cloth(const ClothMesh& mesh, const Fabric& fabric, const glm::dvec3& foot_m);

    std::unique_ptr<Impl> impl_;
};

} // namespace updraft
