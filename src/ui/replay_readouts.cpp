// The status card's numbers during a replay.
#include "core/geometry.hpp"
#include "physics/bodies/body_traits.hpp"
#include "scene/arrows.hpp"
#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <string>

namespace updraft::ui {
namespace {

// A torque moves a fast spin's axis along itself, so the pitching moment changes the bank.
std::string why_it_turns(const FlightSample& sample) {
    const glm::dvec3 axis = sample.state.axis();
    const glm::dvec3 right =
        unit_or(glm::cross(sample.state.velocity_mps - sample.wind_mps, axis), {1, 0, 0});
    const bool lifts_nose = glm::dot(sample.torque_nm, right) > 0;
    const bool banks_right = lifts_nose == (glm::dot(sample.state.angular_velocity_radps, axis) > 0);
    const double lean =
        glm::dot(unit_or(sample.lift_n, up), unit_or(glm::cross(sample.state.velocity_mps, up), right));
    const std::string bend =
        std::abs(lean) < 0.05
            ? "The lift is still upright."
            : fmt::format("The lift leans {}, and bends the path that way.", lean > 0 ? "right" : "left");
    return fmt::format("The air pushes the nose {}, and the spin turns that into a roll to the {}. {}",
                       lifts_nose ? "up" : "down", banks_right ? "right" : "left", bend);
}

} // namespace

void shared_readouts(const Context& context, const lab::Replay& replay) {
    const FlightRecord& flight = *replay.flight;
    const double so_far_m = glm::length(glm::dvec2(replay.sample().state.position_m - flight.origin_m));
    text(context.length(replay.has_ended() ? flight.result.end.distance_m() : so_far_m),
         replay.has_ended() ? accent_colour : text_colour, large_font());
    text(replay.has_ended() ? outcome_words(flight.result.outcome) : "Pause to see the forces", muted_colour);
    text(flight.setup.body->def().name, text_colour, bold_font());
    readout("Thrown at", context.speed(flight.setup.release.speed_mps));
    readout("Launch", angle_text(flight.setup.release.launch_deg));
}

void replay_readouts(const Context& context, const lab::Replay& replay) {
    const FlightRecord& flight = *replay.flight;
    const Body& body = *flight.setup.body;
    const FlightSample now = replay.sample();
    text(body.def().name, text_colour, bold_font());
    for (const scene::Arrow& arrow : scene::arrows_of(replay, context.settings.units))
        readout(arrow.name, arrow.figure, to_ink(arrow.colour));
    const FlightAngles angles = flight_angles(body, now);
    if (traits_of(body).is_sphere)
        readout("Axis tilt", angle_text(angles.roll_deg));
    else
        readout("Attack", angle_text(angles.attack_deg));
    if (traits_of(body).is_spin_stabilised)
        readout("Bank",
                fmt::format("{:.1f}° {}", std::abs(angles.roll_deg), angles.roll_deg < 0 ? "left" : "right"));
    readout("Height over tee", context.length(now.state.position_m.z - flight.origin_m.z));

    const bool is_aloft = !flight.result.carry || now.time_s < flight.result.carry->time_s;
    const bool is_gyroscopic = traits_of(body).is_spin_stabilised && spin_rpm(body, now.state) > 200 &&
                               glm::length(now.torque_nm) > 0;
    if (!replay.is_playing && is_aloft && is_gyroscopic) {
        ImGui::Separator();
        paragraph(why_it_turns(now));
    }
}

} // namespace updraft::ui
