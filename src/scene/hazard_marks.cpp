#include "core/geometry.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "world/bounds.hpp"

#include <array>

namespace updraft::scene {
namespace {

constexpr double stakes_seen_m = 170;
constexpr glm::vec4 warning_red{0.95F, 0.25F, 0.2F, 1};

void add_post(const glm::dvec2& place_m, double height_m, const glm::vec4& colour, MarkPainter& painter) {
    const glm::dvec3 foot_m = painter.on_ground_m(place_m);
    std::array rungs{Rung{foot_m, colour}, Rung{foot_m + up * height_m, colour}};
    painter.line(Stroke::Line, rungs, 0.09 * height_m, 2.5);
}

// Draws stakes, with a line on the ground from each to the next.
void add_staked_line(const glm::dvec2& from_m, const glm::dvec2& to_m, const glm::vec4& colour,
                     const Camera& camera, MarkPainter& painter) {
    constexpr double step_m = 1.5;
    constexpr int steps_per_stake = 4;
    const glm::dvec2 eye_m = camera.eye_m();
    const double length_m = glm::distance(from_m, to_m);
    const double nearest_m = glm::distance(from_m, nearest_on_segment(from_m, to_m, eye_m));
    if (length_m == 0 || glm::distance(eye_m, glm::mix(from_m, to_m, nearest_m / length_m)) > stakes_seen_m)
        return;
    std::vector<Rung> rungs;
    const int last = static_cast<int>(std::ceil(std::min(nearest_m + stakes_seen_m, length_m) / step_m));
    for (int step = static_cast<int>(std::max(nearest_m - stakes_seen_m, 0.0) / step_m); step <= last;
         ++step) {
        const glm::dvec2 place_m = glm::mix(from_m, to_m, std::min(step * step_m / length_m, 1.0));
        rungs.push_back({painter.on_ground_m(place_m), {glm::vec3(colour), 0.6F}});
        if (step % steps_per_stake == 0 && step < last) add_post(place_m, 0.8, colour, painter);
    }
    painter.line(Stroke::Line, rungs, 0.06, 2);
}

void add_area_stakes(const Area& area, const Camera& camera, MarkPainter& painter) {
    const std::vector<glm::dvec2>& points_m = area.points_m;
    // A strip has a line down its middle, and a polygon is closed.
    for (std::size_t point = area.radius_m > 0 ? 1 : 0; point < points_m.size(); ++point)
        add_staked_line(points_m[(point + points_m.size() - 1) % points_m.size()], points_m[point], chalk,
                        camera, painter);
}

void add_drop_zone(const glm::dvec2& place_m, const Camera& camera, MarkPainter& painter) {
    std::vector<Rung> rungs;
    for (int angle_deg = 0; angle_deg <= 360; angle_deg += 15)
        rungs.push_back({painter.on_ground_m(ThrowingLine{place_m, 1.0 * angle_deg}.at_m(0.9)), chalk});
    painter.line(Stroke::Line, rungs, 0.06, 2);
    // From further off, these words would crowd those of the mandatory.
    if (const glm::dvec3 top_m = painter.on_ground_m(place_m) + up * 0.3;
        camera.distance_m(top_m) < 30 && camera.distance_m(top_m) > 7)
        painter.label(top_m, "Drop zone", 1, glm::vec3(chalk));
}

void add_mandatory(const Hole& hole, const Mandatory& mandatory, bool is_in_play, const Camera& camera,
                   MarkPainter& painter) {
    constexpr double height_m = 3;
    constexpr double read_from_m = 60;
    const glm::dvec3 top_m = painter.on_ground_m(mandatory.place_m) + up * height_m;
    if (!is_in_play && camera.distance_m(top_m) > stakes_seen_m) return;
    add_post(mandatory.place_m, height_m, warning_red, painter);
    if (is_in_play)
        add_staked_line(mandatory.place_m, barred_to_m(hole, mandatory), warning_red, camera, painter);
    if (is_in_play && mandatory.drop_zone_m) add_drop_zone(*mandatory.drop_zone_m, camera, painter);
    // Left and right are as seen along the hole.
    const glm::dvec2 along = direction_of(line_at_marker(hole, mandatory.place_m).heading_deg);
    const bool is_ahead = glm::dot(mandatory.place_m - glm::dvec2(camera.eye_m()), along) > 0;
    if (!is_in_play && !(is_ahead && camera.distance_m(top_m) < read_from_m)) return;
    painter.label(top_m, mandatory.pass == Mandatory::Side::Left ? "← Pass left" : "Pass right →", 1,
                  glm::vec3(1, 0.6F, 0.55F));
}

} // namespace

void add_hazard_marks(const Snapshot& snapshot, Scene& scene) {
    MarkPainter painter(scene);
    const Course& course = snapshot.world().def().course;
    const Hole* in_play = snapshot.turn ? snapshot.turn->hole : nullptr;
    if (in_play != nullptr)
        for (const glm::dvec2& place_m : bounds_stakes_m(*in_play)) add_post(place_m, 1.1, chalk, painter);
    for (const Area& area : course.out_of_bounds) add_area_stakes(area, scene.camera, painter);
    for (const Hole& hole : course.holes)
        for (const Mandatory& mandatory : hole.mandatories)
            add_mandatory(hole, mandatory, &hole == in_play, scene.camera, painter);
}

} // namespace updraft::scene
