#pragma once

#include <updraft/export.hpp>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace updraft {

enum class Surface : std::uint8_t { Grass, Rough, Sand, Rock, Water, Wood, Metal };

/// How a surface answers a blow.
struct UPDRAFT_API Material {
    std::string_view name;
    double friction;
    double restitution;
    double rolling_resistance_m; ///< Resisting torque per newton of load.
    double cover_height_m;       ///< Of the grass or loose sand that a body brushes through.
    double cover_drag_nspm2;     ///< Its force, per metre of width and per m/s.
    double piercing_npm2;        ///< Force on a point, per depth squared; 0 where none can enter.
    double ploughing = 0;        ///< The share of its speed along the surface that a hard blow costs a body.

    /// Throws InputError if a value is out of range.
    void check() const;
};

UPDRAFT_API const Material& material_of(Surface surface);

/// Where a moving sphere first touches something.
struct Contact {
    double fraction = 0;  ///< Of the move; 0 if it touches at the start.
    glm::dvec3 point_m{}; ///< On the surface.
    glm::dvec3 normal{0, 0, 1};
    Surface surface = Surface::Grass;
    /// Of the surface at that point. Move an obstacle between steps, and give its velocity here.
    glm::dvec3 velocity_mps{};
};

/// Its normal has length 1, and points to its front.
struct SurfacePlane {
    glm::dvec3 point_m;
    glm::dvec3 normal;
};

/// All that bodies and cloth know of the world. For your own ground, `height_m` alone is enough.
/// A volley calls these from several threads at once.
class UPDRAFT_API Surroundings {
public:
    virtual ~Surroundings() = default;

    /// The top of the ground, or of the water over it. It must be finite everywhere.
    virtual double height_m(const glm::dvec2& place_m) const = 0;

    /// The default is grass everywhere.
    virtual Surface surface(const glm::dvec2& place_m) const;

    /// The default samples `height_m` every 5 cm, so override it if you have anything thinner.
    virtual std::optional<Contact> sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                         double radius_m) const;

    /// True only if nothing solid is within the sphere. It saves sweeps, so false is always safe.
    virtual bool is_clear(const glm::dvec3& centre_m, double radius_m) const;

    /// Leaves and twigs drag like still air of this density. The default is none.
    virtual double thicket_kgm3(const glm::dvec3& position_m) const;

    /// Whether a disc that comes to rest here is holed. The default is false.
    virtual bool is_in_basket(const glm::dvec3& position_m) const;

    /// A height above everything that is solid or drags, within `half_width_m` east and north of a place.
    /// This lets a volley skip the queries above. The default is infinity, which is always safe. It is
    /// worth overriding: without it, sweeps and the solver ask for many times as many heights.
    virtual double top_m(const glm::dvec2& place_m, double half_width_m) const;

    /// True only if there is nothing but one level plane, which makes a volley faster still.
    virtual bool is_level() const;

    /// A plane along the ground, with nothing solid in front of it within the sphere. A body near the ground
    /// then sweeps only its parts that reach the plane. The default is none, which is always safe.
    virtual std::optional<SurfacePlane> bounding_plane(const glm::dvec3& centre_m, double radius_m) const;

    /// What a body meets at a contact. The default is `material_of` its surface.
    virtual const Material& material_at(const Contact& contact) const;
};

} // namespace updraft
