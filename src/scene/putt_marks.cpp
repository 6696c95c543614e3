#include "core/geometry.hpp"
#include "game/putt.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "world/basket.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace updraft::scene {
namespace {

void add_circle(const glm::dvec2& basket_m, MarkPainter& painter) {
    painter.arc(basket_m, game::putting_circle_m, {1, 1, 1, 0.75F}, 0.06);
}

const char* miss_words(const glm::dvec3& off_m, const Camera& camera) {
    const double right_m = glm::dot(off_m, camera.right());
    if (std::abs(right_m) > std::abs(off_m.z)) return right_m > 0 ? "Right" : "Left";
    return off_m.z > 0 ? "Too high" : "Too low";
}

// The reticle is blue where the chains will catch the putt. Elsewhere it is orange, and says how it will
// miss. One that leaves out a wind says so.
void add_reticle(const glm::dvec3& crossing_m, const glm::dvec3& basket_m, bool lacks_wind,
                 const Camera& camera, MarkPainter& painter) {
    const glm::dvec3 off_m = crossing_m - basket_m;
    const bool is_on = glm::length(glm::dvec2(off_m)) < 0.18 && std::abs(off_m.z) < 0.2;
    const glm::vec4 colour = is_on ? glm::vec4(0.4F, 0.85F, 1, 1) : glm::vec4(1, 0.6F, 0.2F, 1);
    // The reticle stands in front of the basket, on the same line of sight.
    const double distance_m = std::max(camera.distance_m(crossing_m), 1.0);
    const glm::dvec3 centre_m =
        glm::mix(crossing_m, camera.eye_m(), 1.5 * basket::tray_radius_m / distance_m);
    const double radius_m = std::max(0.12, 13 * painter.pixel_m(centre_m));
    std::vector<Rung> ring;
    for (int angle_deg = 0; angle_deg <= 360; angle_deg += 15)
        ring.push_back(
            {centre_m + (camera.right() * cos_deg(angle_deg) + camera.top() * sin_deg(angle_deg)) * radius_m,
             colour});
    // A dark ground sets the ring off from the chains and the grass.
    painter.sprite(Spot::Dot, centre_m, 1.25 * radius_m, {shadow_colour, 0.55F});
    painter.line(Stroke::Line, ring, 0, 7);
    painter.sprite(Spot::Dot, centre_m, 3.5 * painter.pixel_m(centre_m), colour);
    if (lacks_wind || !is_on)
        painter.label(centre_m - camera.top() * (radius_m + 28 * painter.pixel_m(centre_m)),
                      is_on ? "In, if calm"
                            : miss_words(off_m, camera) + std::string(lacks_wind ? ", if calm" : ""),
                      1, colour);
}

} // namespace

void add_putt_marks(const Snapshot& snapshot, Scene& scene) {
    MarkPainter painter(scene);
    const std::optional<glm::dvec3> basket_m = snapshot.putt_basket_m;
    if (basket_m)
        add_circle(*basket_m, painter);
    else if (snapshot.turn && snapshot.turn->hole && !snapshot.turn->challenge)
        add_circle(snapshot.turn->target_m, painter);
    if (basket_m && snapshot.preview && snapshot.preview->crossing_m)
        add_reticle(*snapshot.preview->crossing_m, *basket_m,
                    snapshot.preview->is_usual && snapshot.held.air.wind_mps > 1, scene.camera, painter);
}

} // namespace updraft::scene
