#include "physics/contact/plane.hpp"
#include "physics/ground.hpp"

#include <updraft/surroundings.hpp>

#include <limits>

namespace updraft {

Surface Surroundings::surface(const glm::dvec2& /*place_m*/) const { return Surface::Grass; }

std::optional<Contact> Surroundings::sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                           double radius_m) const {
    constexpr double spacing_m = 0.05;
    constexpr double nudge_m = 0.01;
    const int pieces = 1 + static_cast<int>(glm::distance(from_m, to_m) / spacing_m);
    for (int piece = 0; piece < pieces; ++piece) {
        const double start = static_cast<double>(piece) / pieces;
        const double end = static_cast<double>(piece + 1) / pieces;
        const glm::dvec2 place_m = from_m + (to_m - from_m) * end;
        const double ground_m = ground_height_m(*this, place_m);
        const glm::dvec3 normal = glm::normalize(
            glm::dvec3(ground_m - ground_height_m(*this, place_m + glm::dvec2(nudge_m, 0)),
                       ground_m - ground_height_m(*this, place_m + glm::dvec2(0, nudge_m)), nudge_m));
        if (auto contact = sweep_plane({{place_m, ground_m}, normal}, from_m, to_m, radius_m, start, end)) {
            contact->surface = surface(contact->point_m);
            return contact;
        }
    }
    return std::nullopt;
}

bool Surroundings::is_clear(const glm::dvec3& /*centre_m*/, double /*radius_m*/) const { return false; }

double Surroundings::thicket_kgm3(const glm::dvec3& /*position_m*/) const { return 0; }

const LandWind* Surroundings::land_wind() const { return nullptr; }

Thicket Surroundings::thicket_at(const glm::dvec3& position_m) const { return {thicket_kgm3(position_m)}; }

bool Surroundings::is_in_basket(const glm::dvec3& /*position_m*/) const { return false; }

double Surroundings::top_m(const glm::dvec2& /*place_m*/, double /*half_width_m*/) const {
    return std::numeric_limits<double>::infinity();
}

bool Surroundings::is_level() const { return false; }

std::optional<SurfacePlane> Surroundings::bounding_plane(const glm::dvec3& /*centre_m*/,
                                                         double /*radius_m*/) const {
    return std::nullopt;
}

const Material& Surroundings::material_at(const Contact& contact) const {
    return material_of(contact.surface);
}

} // namespace updraft
