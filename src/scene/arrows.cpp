#include "scene/arrows.hpp"

#include "core/geometry.hpp"
#include "formats/chart.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "scene/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace updraft::scene {
namespace {

// An arrow as it is drawn.
struct Drawn {
    const Arrow& arrow;
    glm::dvec3 tip_m;
    glm::dvec2 tip_px; // The tip lies this far right and up from the body.
};

void draw_arrow(const glm::dvec3& from_m, const Drawn& drawn, const Camera& camera, MarkPainter& painter) {
    const double pixel_m = painter.pixel_m(from_m);
    const glm::dvec3 span_m = drawn.tip_m - from_m;
    const glm::dvec3 neck_m =
        drawn.tip_m - span_m * std::min(16 / std::max(glm::length(drawn.tip_px), 1.0), 0.6);
    const glm::vec4 colour(drawn.arrow.colour, 1);
    std::array shaft{Rung{from_m, colour}, Rung{neck_m, colour}};
    painter.line(Stroke::Line, shaft, 0, 6);
    const glm::dvec3 barb_m =
        unit_or(glm::cross(span_m, drawn.tip_m - camera.eye_m()), camera.right()) * (7 * pixel_m);
    painter.fill({neck_m - barb_m, neck_m, neck_m + barb_m, drawn.tip_m}, colour);
}

// Returns a label's middle, as near the arrow's tip as it can be without covering an arrow or another label.
glm::dvec2 label_place_px(const Drawn& own, const std::vector<Drawn>& all,
                          const std::vector<glm::dvec2>& taken_px) {
    constexpr glm::dvec2 half_px{44, 15};
    const auto covers = [&](const glm::dvec2& middle_px, const glm::dvec2& point_px, double reach) {
        return glm::all(glm::lessThan(glm::abs(point_px - middle_px), half_px * reach));
    };
    const auto is_free = [&](const glm::dvec2& middle_px) {
        for (const Drawn& drawn : all)
            for (int step = 0; step <= 16; ++step)
                if (covers(middle_px, drawn.tip_px * (step / 16.0), 1)) return false;
        return std::ranges::none_of(
            taken_px, [&](const glm::dvec2& other_px) { return covers(middle_px, other_px, 2); });
    };
    const double outward_deg = heading_deg_of(own.tip_px);
    for (int gap_px = 20; gap_px <= 140; gap_px += 10)
        for (const double aside_deg : {0, 30, -30, 60, -60, 90, -90})
            if (const glm::dvec2 middle_px =
                    own.tip_px + glm::dvec2(direction_of(outward_deg + aside_deg)) * (1.0 * gap_px);
                is_free(middle_px))
                return middle_px;
    return own.tip_px;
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
    const glm::dvec3 spin = spin_radps(*flight.setup.body, state) / radps_per_rpm;
    std::vector<Arrow> arrows{{"Velocity", speed_text(glm::length(state.velocity_mps), units),
                               state.velocity_mps * (2.2 / top_mps), glm::vec3(1)},
                              force("Lift", now.lift_n, 1),
                              force("Drag", now.drag_n, 4),
                              force("Weight", now.weight_n, 6),
                              {"Torque", fmt::format("{:.1f} mN m", 1000 * glm::length(now.torque_nm)),
                               now.torque_nm * (2.2 / top_nm), colour(3)},
                              {"Spin axis", fmt::format("{:.0f} rpm", glm::length(spin)),
                               glm::length(spin) > 1 ? 0.45 * glm::normalize(spin) : glm::dvec3(0),
                               colour(2)}};
    // The dial gives the wind's speed, and cannot show that it rises or sinks.
    if (flight.setup.air.wind_mps > 0)
        arrows.push_back(
            {"Wind", (now.wind_mps.z < 0 ? "sinks " : "rises ") + speed_text(std::abs(now.wind_mps.z), units),
             now.wind_mps * (2.2 / top_mps), colour(0)});
    return arrows;
}

void add_arrows(const Snapshot& snapshot, Scene& scene) {
    const std::optional<lab::Replay>& replay = snapshot.replay;
    if (!replay || !replay->shows_forces()) return;
    MarkPainter painter(scene);
    const Camera& camera = scene.camera;
    const glm::dvec3 from_m = replay->sample().state.position_m;
    const double pixel_m = painter.pixel_m(from_m);
    const bool is_far = camera.distance_m(from_m) > 25;
    const glm::vec4& clear = snapshot.clear;
    const glm::dvec2 room_px =
        glm::dvec2(clear.z - clear.x, clear.w - clear.y) * glm::dvec2(camera.size_px());
    const double unit_m = (is_far ? 0.09 : 0.16) * std::min(room_px.x, room_px.y) * pixel_m;
    const std::optional<glm::vec2> body = camera.to_screen(from_m);
    const std::vector<Arrow> arrows = arrows_of(*replay, snapshot.units);
    std::vector<Drawn> all;
    for (const Arrow& arrow : arrows) {
        const glm::dvec3 direction = unit_or(arrow.vector, up);
        const double length_m = std::min(glm::length(arrow.vector), 2.2) * unit_m;
        // An arrow's length counts from just outside a disc, or a small force would lie hidden in it.
        const glm::dvec3 tip_m = from_m + direction * (length_m + (is_far ? 0 : 0.14));
        if (const auto tip = camera.to_screen(tip_m); body && tip && length_m >= pixel_m)
            all.push_back(
                {arrow, tip_m, glm::dvec2(*tip - *body) * glm::dvec2(camera.size_px()) * glm::dvec2(1, -1)});
    }
    std::vector<glm::dvec2> taken_px;
    for (const Drawn& drawn : all) {
        draw_arrow(from_m, drawn, camera, painter);
        // From afar, the labels would hide the trails.
        if (is_far) continue;
        // A label stands on its place, and those at the front of the list are never left out.
        const glm::dvec2 foot_px =
            taken_px.emplace_back(label_place_px(drawn, all, taken_px)) - glm::dvec2(0, 11);
        scene.labels.insert(scene.labels.begin(),
                            {*body + glm::vec2(foot_px * glm::dvec2(1, -1) / glm::dvec2(camera.size_px())),
                             drawn.arrow.name, 1, drawn.arrow.colour});
    }
}

} // namespace updraft::scene
