#include "core/geometry.hpp"
#include "formats/chart.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "scene/palette.hpp"

#include <algorithm>
#include <vector>

namespace updraft::scene {

void add_kept_trails(const Snapshot& snapshot, Scene& scene) {
    constexpr std::size_t most_rungs = 70;
    MarkPainter painter(scene);
    for (const Snapshot::Trail& kept : snapshot.trails) {
        const glm::vec3 colour = to_colour(series_colour(kept.id));
        const std::vector<FlightSample>& samples = kept.flight->samples;
        std::vector<MarkPainter::Rung> rungs;
        for (std::size_t i = 0; i <= most_rungs; ++i) {
            const glm::dvec3& point_m = samples[i * (samples.size() - 1) / most_rungs].state.position_m;
            // The trail thins out near the eye, where it would be in the way of the next throw.
            const double opacity = glm::smoothstep(1.5, 6.0, scene.camera.distance_m(point_m));
            rungs.push_back({point_m, {}, 0, {colour, opacity * (snapshot.is_aiming() ? 0.55 : 0.95)}});
        }
        painter.line(Stroke::Line, rungs, 0, 4);

        const glm::dvec3 end_m = painter.on_ground_m(samples.back().state.position_m);
        painter.sprite(Spot::Dot, end_m + up * (3 * painter.pixel_m(end_m)), 4 * painter.pixel_m(end_m),
                       {colour, 1});
        // Trails are named, so that no one has to tell the trails apart by colour alone.
        if (snapshot.replay || (snapshot.phase == game::Phase::Walk &&
                                glm::distance(glm::dvec2(end_m), snapshot.player.place_m) > 5))
            painter.label(end_m + up * (9 * painter.pixel_m(end_m)),
                          kept.name.substr(0, std::min<std::size_t>(kept.name.find(": "), 40)), 0.85F,
                          glm::mix(colour, glm::vec3(1), 0.35F));
    }
}

} // namespace updraft::scene
