// The wind made visible: streamlines over the land, and arrows along a replay's path.
#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "formats/wind_marks.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::scene {
namespace {

constexpr int streak_steps = 20;
// The stated wind would carry a streak this far in a step.
constexpr double stated_step_m = 1.2;

// A streak is where the air goes in equal times, so it is long where the air is fast. A bright head runs
// along it at the air's own speed.
void add_streak(const Snapshot& snapshot, glm::dvec3 position_m, double phase, float opacity, Scene& scene) {
    const World& world = snapshot.world();
    const Wind& wind = snapshot.sandbox->wind();
    const double step_s = stated_step_m / wind.air().wind_mps;
    const double head = glm::fract(snapshot.sandbox->time_s() / (step_s * streak_steps) + phase);
    std::array<Rung, streak_steps + 1> rungs{};
    for (int step = 0; step <= streak_steps; ++step) {
        const glm::dvec3 wind_mps = wind.mean_mps(position_m, world);
        const double along = static_cast<double>(step) / streak_steps;
        const double glow = 0.45 + 0.55 * std::pow(1 - glm::fract(head - along), 2);
        const double ends = std::min(6 * std::min(along, 1 - along), 1.0);
        // A streak that passes the eye would fill the view.
        const double far = glm::smoothstep(2.0, 7.0, scene.camera.distance_m(position_m));
        rungs.at(step) = {position_m, {colour_of_wind(wind_mps), opacity * glow * ends * far}};
        position_m += wind_mps * step_s;
        position_m.z = std::max(position_m.z, world.height_m(position_m) + 0.8);
    }
    MarkPainter(scene).line(Stroke::Line, rungs, 0.09, 3.2);
}

} // namespace

void add_streamlines(const Snapshot& snapshot, Scene& scene) {
    if (!snapshot.shows_flow || snapshot.sandbox->wind().air().wind_mps == 0) return;
    const World& world = snapshot.world();
    const glm::dvec3& eye_m = scene.camera.eye_m();
    // The streaks start from a fixed lattice, so they stay put as the camera moves. A high camera gets a
    // wider one.
    const double spacing_m = eye_m.z - world.height_m(eye_m) > 70 ? 22 : 11;
    constexpr int reach = 14;
    // A lesson's camera may stand far back from the air that matters.
    const glm::dvec2 middle_m = snapshot.is_lesson ? snapshot.player.place_m : glm::dvec2(eye_m);
    const glm::ivec2 middle = floor_to_int(middle_m / spacing_m);
    for (int row = middle.y - reach; row <= middle.y + reach; ++row)
        for (int column = middle.x - reach; column <= middle.x + reach; ++column) {
            const auto luck = [&](std::uint32_t stream) {
                return 0.5 + 0.5 * lattice_noise(column, row, stream);
            };
            const glm::dvec2 place_m = (glm::dvec2(column, row) + glm::dvec2(luck(1), luck(2))) * spacing_m;
            const double opacity =
                1 - glm::smoothstep(0.6, 0.95, glm::distance(place_m, middle_m) / (reach * spacing_m));
            const glm::dvec3 start_m(place_m, world.height_m(place_m) + 2 + 22 * std::pow(luck(3), 3));
            if (opacity > 0 && scene.camera.sees(start_m, glm::dvec3(2 * streak_steps * stated_step_m)))
                add_streak(snapshot, start_m, luck(4), static_cast<float>(opacity), scene);
        }
}

void add_path_winds(const Snapshot& snapshot, Scene& scene) {
    if (!snapshot.replay) return;
    const FlightRecord& flight = *snapshot.replay->flight;
    if (flight.setup.air.wind_mps == 0) return;
    // An arrow is as long as the air goes in this time, and one is drawn as often.
    constexpr double every_s = 0.4;
    const double until_s = flight.result.carry.value_or(flight.result.end).time_s;
    MarkPainter painter(scene);
    double next_s = every_s;
    for (const FlightSample& sample : flight.samples) {
        if (sample.time_s > until_s) break;
        if (sample.time_s < next_s) continue;
        next_s += every_s;
        const glm::dvec3& from_m = sample.state.position_m;
        const glm::dvec3 span_m = sample.wind_mps * every_s;
        // Near the body, its own arrows need the room.
        const double opacity = glm::smoothstep(4.0, 9.0, scene.camera.distance_m(from_m + span_m / 2.0));
        const glm::vec4 colour(colour_of_wind(sample.wind_mps), opacity);
        const glm::dvec3 neck_m = from_m + 0.86 * span_m;
        std::array shaft{Rung{from_m, colour}, Rung{neck_m, colour}};
        painter.line(Stroke::Line, shaft, 0.06, 4);
        const glm::dvec3 barb_m =
            unit_or(glm::cross(span_m, neck_m - scene.camera.eye_m()), up) * (0.045 * glm::length(span_m));
        painter.fill({neck_m - barb_m, neck_m, neck_m + barb_m, from_m + span_m}, colour);
    }
}

} // namespace updraft::scene
