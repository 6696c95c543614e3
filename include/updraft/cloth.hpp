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

/// What a cloth is made of. The values are stated per area, so that a fabric hangs alike on any grid.
struct UPDRAFT_API Fabric {
    static constexpr Range density_range{0.005, 10, "kg/m2"};
    static constexpr Range stiffness_range{1, 100000, "N/m"};
    static constexpr Range damping_range{0, 100, "N s/m"};
    static constexpr Range strength_range{0.1, 1e6, "N"};

    std::string name;
    double density_kgm2 = 0.113;
    double stiffness_npm = 2000; ///< The stiffness k of a square of any size, pulled along the weave.
    double damping_nspm = 0.02;  ///< The damping c of the same square.
    double shear_share = 0.0012; ///< The stiffness along the weave's diagonals, as a share of k.
    double bending_nm = 1.8e-5;
    bool tethers = false; ///< Tethers keep each point within the cloth's reach of a pin, whatever k is.
    double sheen = 0.3;   ///< Sheen and translucency run from 0 to 1, and are used only for drawing.
    double translucency = 0.4;
    double strength_n = 40; ///< The force that drives a spear's point through the fabric.

    /// Throws InputError if a value is out of range.
    void check() const;
    bool operator==(const Fabric&) const = default;
};

enum class Rig {
    Flag,     ///< A pole holds the cloth along one edge.
    Banner,   ///< Two poles hold the cloth by its top corners.
    Curtain,  ///< A bar on two poles holds the cloth along its top edge.
    Windsock, ///< A hoop that turns to the wind holds a tapered tube. `height_m` is the hoop's diameter.
    None,     ///< The cloth has no poles. A grid then has no pins either, and falls.
};

struct UPDRAFT_API ClothDef {
    static constexpr Range size_range{0.05, 50, "m"};
    static constexpr Range grid_range{2, 256, "points"};

    Fabric fabric;
    Rig rig = Rig::Flag;
    glm::dvec3 foot_m{};     ///< The point on the ground below the cloth's first column.
    double heading_deg = 90; ///< The cloth starts flat and level, and reaches along this heading.
    double top_m = 3;        ///< The height of the cloth's top edge above the foot.
    double length_m = 1.5;
    double height_m = 1;
    int columns = 24; ///< The number of points along the length.
    int rows = 16;
    bool held = false; ///< A held cloth has every point fixed, like a plate in a wind tunnel.
    bool self_collision = true;

    /// Changes `columns` and `rows` to suit the size. The grid keeps about as many points, and its cells keep
    /// the shape that they would have on a 1.5 x 1 m cloth. A windsock's grid is left as it is.
    void fit_grid();
    /// Throws InputError if a value is out of range.
    void check() const;
    bool operator==(const ClothDef&) const = default;
};

/// A cloth of any shape, as it lies at rest. Triangles are joined only where they share a point's index.
struct ClothMesh {
    static constexpr std::size_t most_points = 65536;
    static constexpr std::size_t most_triangles = 4 * most_points;

    std::vector<glm::dvec3> points_m;          ///< The points are relative to the cloth's foot.
    std::vector<std::array<int, 3>> triangles; ///< Triangles with no area are left out.
    std::vector<int> pins;                     ///< The indices of the points that stay where they are put.
};

/// The pull of a hand on one point of a cloth.
struct Pull {
    int point = 0;
    glm::dvec3 toward_m{}; ///< The hand's position, relative to the cloth's foot.
    double most_force_n = 25;

    bool operator==(const Pull&) const = default;
};

/// An upright pole of a rig. Its place is relative to the rig's foot.
struct Pole {
    glm::dvec2 place_m;
    double top_m;
    double radius_m;
};

/// Returns a rig's poles, for drawing. The cloth collides with them, as do the flights given to its `step`.
UPDRAFT_API std::vector<Pole> poles_of(const ClothDef& def);

/// Settings for a model in which parcels of air strike the cloth, in place of the wind's smooth pressure.
struct UPDRAFT_API ParticleWind {
    static constexpr Range count_range{10, 20000, ""};
    static constexpr Range fade_range{0, 1, ""};
    static constexpr Range limit_range{0.01, 1, ""};

    int count = 1000;   ///< The parcels share the mass of the air around the cloth.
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
    float presence = 0; ///< The parcel's visibility, from 0 to 1, which falls with distance from the cloth.
    bool has_struck = false;
};

/// A mesh of masses and damped springs in the wind. A step allocates nothing, and a copy goes on bit for bit
/// as the original does.
class UPDRAFT_API Cloth {
public:
    /// Throws InputError if the definition is not valid.
    explicit Cloth(ClothDef def);
    /// Makes a cloth from triangles. Its `def` has no rig, and one row with a column for each point. Throws
    /// InputError if the mesh is not valid.
    static Cloth from_mesh(const ClothMesh& mesh, const Fabric& fabric, const glm::dvec3& foot_m = {});
    Cloth(const Cloth& other);
    Cloth(Cloth&& other) noexcept;
    Cloth& operator=(const Cloth& other);
    Cloth& operator=(Cloth&& other) noexcept;
    ~Cloth();

    /// Advances from `time_s` by `dt_s`, which may be 0 to 1 s, in as many substeps as the fabric needs.
    /// Flights that meet the cloth push it and are pushed back. Step them afterwards, by the same time.
    void step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s,
              std::span<Flight* const> flights = {});
    /// Returns whether the flight could touch the cloth within `dt_s`.
    bool is_near(const Flight& flight, double dt_s) const;

    /// Selects the particle model, or the pressure model for std::nullopt. Throws InputError if a value is
    /// out of range, or if the cloth was made from a mesh.
    void set_particles(const std::optional<ParticleWind>& particles);
    /// A coarse cloth takes longer substeps and has no self-collision, so it costs about a third as much.
    void set_coarse(bool coarse);
    /// Changes the fabric, and keeps the shape and the motion. Throws InputError if the fabric is not valid.
    void set_fabric(const Fabric& fabric);
    void set_self_collision(bool collides);
    /// Moves a pin, during the next step, to a place relative to the foot. Throws InputError if the point is
    /// not a pin, or if the cloth is a windsock.
    void move_pin(int point, const glm::dvec3& place_m);
    /// Sets a pull that lasts until the next call; std::nullopt lets go. Throws InputError if it is invalid.
    void set_pull(const std::optional<Pull>& pull);

    /// Returns a snapshot for rollback. It holds the cloth's motion, its fabric and its settings.
    std::vector<std::byte> save() const;
    /// Restores a snapshot of a cloth with the same shape and place. Throws InputError, and changes nothing,
    /// if the bytes are damaged, or come from another cloth or another release of Updraft.
    void restore(std::span<const std::byte> bytes);

    const ClothDef& def() const;
    /// Positions are relative to the foot. Columns count from the foot, and rows from the top. A windsock's
    /// rows wrap round. Any other point outside the grid throws InputError.
    glm::vec3 position_m(int column, int row) const;
    glm::vec3 velocity_mps(int column, int row) const;
    /// A grid's points are numbered row by row.
    int point_count() const;
    glm::vec3 position_m(int point) const;
    /// Returns the triangles to draw, which leaves out those that have been torn away.
    std::span<const std::array<int, 3>> triangles() const;
    bool is_torn() const;
    /// A cloth falls asleep when it rests in calm air. It then costs almost nothing until it is disturbed.
    bool is_asleep() const;
    /// Returns the mean force of the air on the cloth during the last step.
    glm::dvec3 air_force_n() const;
    /// Returns the sum of the kinetic and elastic energy, the potential energy above the foot, and the
    /// kinetic energy of the air that clings to the cloth.
    double energy_j(const Air& air) const;
    /// Returns the parcels to draw; the pressure model has none. The first half are the stream, and the
    /// second half those that slide off the cloth.
    std::span<const Parcel> parcels() const;

private:
    class UPDRAFT_HIDDEN Impl;
    Cloth(const ClothMesh& mesh, const Fabric& fabric, const glm::dvec3& foot_m);

    std::unique_ptr<Impl> impl_;
};

} // namespace updraft
