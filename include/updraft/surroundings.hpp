#pragma once

#include <updraft/export.hpp>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace updraft {

enum class Surface : std::uint8_t { Grass, Rough, Sand, Rock, Water, Wood, Metal };

/// How a surface acts on a body that strikes it, slides on it or rolls on it.
struct UPDRAFT_API Material {
    std::string_view name;
    double friction;
    double restitution;
    double rolling_resistance_m; ///< The resisting torque per newton of load.
    double cover_height_m;       ///< The height of the grass or loose sand that a body brushes through.
    double cover_drag_nspm2;     ///< The cover's drag, per metre of the body's width and per m/s.
    double piercing_npm2;        ///< The force on a point per depth squared, or 0 if no point can enter.
    double ploughing = 0;        ///< The share of its speed along the surface that a hard blow costs a body.

    /// Throws InputError if a value is out of range.
    void check() const;
};

UPDRAFT_API const Material& material_of(Surface surface);

/// Where a moving sphere first touches something.
struct Contact {
    double fraction = 0;  ///< The share of the move before the touch, or 0 if it touches at the start.
    glm::dvec3 point_m{}; ///< The point that is touched, on the surface.
    glm::dvec3 normal{0, 0, 1};
    Surface surface = Surface::Grass;
    /// The velocity of the surface at that point. Move an obstacle between steps, and give its velocity here.
    glm::dvec3 velocity_mps{};
};

/// A plane. Its normal has length 1, and points to its front.
struct SurfacePlane {
    glm::dvec3 point_m;
    glm::dvec3 normal;
};

/// What resists a body among leaves or chains.
struct Thicket {
    double density_kgm3 = 0; ///< Still air of this density would drag as much.
    /// This pressure opposes level motion, whatever the speed. So it stops a slow body and not a fast one.
    double hold_pa = 0;
};

class LandWind;

/// All that bodies and cloth know of the world. For your own ground, you need override only `height_m`. A
/// volley calls these functions from several threads at once.
class UPDRAFT_API Surroundings {
public:
    virtual ~Surroundings() = default;

    /// Returns the height of the ground, or of the water over it. It must be finite everywhere.
    virtual double height_m(const glm::dvec2& place_m) const = 0;

    /// Returns what the ground is made of. The default is grass everywhere.
    virtual Surface surface(const glm::dvec2& place_m) const;

    /// Returns where a moving sphere first touches anything. The default samples `height_m` every 5 cm, so
    /// override it if you have anything thinner.
    virtual std::optional<Contact> sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                         double radius_m) const;

    /// Returns true only if nothing solid is within the sphere. It just saves sweeps, so false is safe.
    virtual bool is_clear(const glm::dvec3& centre_m, double radius_m) const;

    /// Returns the density of still air that would drag as the leaves and twigs here do. The default is 0.
    virtual double thicket_kgm3(const glm::dvec3& position_m) const;

    /// Returns all that resists a body here. The default has the density of `thicket_kgm3`, and no hold.
    virtual Thicket thicket_at(const glm::dvec3& position_m) const;

    /// Returns whether a disc that comes to rest here is holed. The default is false.
    virtual bool is_in_basket(const glm::dvec3& position_m) const;

    /// Returns a height above everything that is solid or drags, within `half_width_m` east and north of a
    /// place. A volley skips the other queries above that height. The default is infinity, which is always
    /// safe, but makes sweeps and the solver ask for many times as many heights.
    virtual double top_m(const glm::dvec2& place_m, double half_width_m) const;

    /// Returns true only if there is nothing but one level plane, which makes a volley faster still.
    virtual bool is_level() const;

    /// Returns a plane along the ground that has nothing solid in front of it within the sphere. A body near
    /// the ground then sweeps only its parts that reach the plane. The default is none, which is always safe.
    virtual std::optional<SurfacePlane> bounding_plane(const glm::dvec3& centre_m, double radius_m) const;

    /// Returns how this land bends the wind. The default is null, for a wind that is the same everywhere.
    virtual const LandWind* land_wind() const;

    /// Returns the material that a body meets at a contact. The default is `material_of(contact.surface)`.
    virtual const Material& material_at(const Contact& contact) const;
};

} // namespace updraft
