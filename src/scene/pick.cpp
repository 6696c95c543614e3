#include "scene/pick.hpp"

namespace updraft::scene {

std::optional<glm::dvec2> pick_ground(const Camera& camera, const Surroundings& surroundings,
                                      const glm::dvec2& screen) {
    const glm::dvec3 piece_m = camera.ray(screen) * 5.0;
    glm::dvec3 from_m = camera.eye_m();
    for (int piece = 0; piece < 400; ++piece, from_m += piece_m)
        if (const std::optional<Contact> contact = surroundings.sweep(from_m, from_m + piece_m, 0))
            return contact->point_m;
    return std::nullopt;
}

} // namespace updraft::scene
