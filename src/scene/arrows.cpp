#include "scene/arrows.hpp"

#include "core/geometry.hpp"
#include "formats/chart.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "scene/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace updraft::scene {
namespace {

void add_arrow(const glm::dvec3& from_m, const Arrow& arrow, const Camera& camera, MarkPainter& painter) {
    const double pixel_m = painter.pixel_m(from_m);
    const bool is_far = camera.distance_m(from_m) > 25;
    const double unit_m = (is_far ? 0.08 : 0.16) * camera.size_px().y * pixel_m;
    const glm::dvec3 direction = unit_or(arrow.vector, up);
    const double length_m = std::min(glm::length(arrow.vector), 2.2) * unit_m;
    if (length_m < 3 * pixel_m) return;

    const glm::dvec3 tip_m = from_m + direction * length_m;
    const glm::dvec3 neck_m = tip_m - direction * std::min(16 * pixel_m, 0.6 * length_m);
    const glm::vec4 colour(arrow.colour, 1);
    std::array shaft{MarkPainter::Rung{from_m, {}, 0, colour}, MarkPainter::Rung{neck_m, {}, 0, colour}};
    painter.line(Stroke::Line, shaft, 0, 6);
    const glm::dvec3 barb_m =
        unit_or(glm::cross(direction, tip_m - camera.eye_m()), camera.right()) * (7 * pixel_m);
    painter.fill({neck_m - barb_m, neck_m, neck_m + barb_m, tip_m}, colour);
    // From afar, the labels would hide the trails.
    if (is_far) return;
    // A short arrow's label stands off, or it would hide the body.
    const glm::dvec3 outward =
        unit_or(across(direction, unit_or(from_m - camera.eye_m(), up)), camera.right());
    const double seen_px = glm::dot(tip_m - from_m, outward) / pixel_m;
    painter.label(from_m + (outward * std::max(seen_px + 26, 66.0) - camera.top() * 10.0) * pixel_m,
                  arrow.name, 1, arrow.colour);
}

} // namespace

std::vector<Arrow> arrows_of(const lab::Replay& replay, Units units) {
    const FlightRecord& flight = *replay.flight;
    const FlightSample now = replay.sample();
    const BodyState& state = now.state;
    // Speed and torque have no natural yardstick, so each is drawn against its greatest in the air.
    double top_mps = 1;
    double top_nm = 1e-6;
    for (const FlightSample& sample : flight.samples) {
        if (flight.result.carry && sample.time_s > flight.result.carry->time_s) break;
        top_mps = std::max(top_mps, glm::length(sample.state.velocity_mps));
        top_nm = std::max(top_nm, glm::length(sample.torque_nm));
    }
    const auto colour = [](std::size_t index) {
        return glm::mix(to_colour(series_colour(index)), glm::vec3(1), 0.2F);
    };
    const auto force = [&](const char* name, const glm::dvec3& force_n, std::size_t index) {
        return Arrow{name, fmt::format("{:.2f} N", glm::length(force_n)),
                     force_n / (flight.setup.body->mass().mass_kg * Air().gravity_mps2), colour(index)};
    };
    const double spin_sign = std::copysign(1.0, glm::dot(state.angular_velocity_radps, state.axis()));
    return {{"Velocity", speed_text(glm::length(state.velocity_mps), units),
             state.velocity_mps * (2.2 / top_mps), glm::vec3(1)},
            force("Lift", now.lift_n, 1),
            force("Drag", now.drag_n, 4),
            force("Weight", now.weight_n, 6),
            {"Torque", fmt::format("{:.1f} mN m", 1000 * glm::length(now.torque_nm)),
             now.torque_nm * (2.2 / top_nm), colour(3)},
            {"Spin axis", fmt::format("{:.0f} rpm", state.spin_rpm()),
             state.axis() * (state.spin_rpm() > 1 ? 0.45 * spin_sign : 0), colour(2)}};
}

void add_arrows(const FrameView& frame, Scene& scene) {
    const lab::Replay* replay = frame.replay();
    if (replay == nullptr || !replay->shows_forces()) return;
    MarkPainter painter(scene);
    for (const Arrow& arrow : arrows_of(*replay, frame.units))
        add_arrow(replay->sample().state.position_m, arrow, scene.camera, painter);
}

} // namespace updraft::scene
