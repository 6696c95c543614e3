// The card at the top left: the phase, the wind, and the numbers that matter in that phase.
#include "core/geometry.hpp"
#include "physics/bodies/body_traits.hpp"
#include "ui/panels.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace updraft::ui {
namespace {

using game::Phase;

void phase_steps(Phase current) {
    int index = 0;
    for (const char* name : {"Walk", "Aim", "Power", "Flight"}) {
        if (index > 0) {
            ImGui::SameLine();
            text("›", muted_colour);
            ImGui::SameLine();
        }
        text(name, static_cast<Phase>(index++) == current ? accent_colour : muted_colour, bold_font());
    }
}

// The arrow points the way the air goes, with the view's forward up.
void wind_dial(const Context& context) {
    const game::Game& game = context.game;
    const std::optional<lab::Replay>& replay = context.lab.replay;
    const glm::dvec3 wind_mps = replay ? replay->sample().wind_mps : game.wind_here_mps();
    const double speed_mps = glm::length(glm::dvec2(wind_mps));
    const float radius = scaled(18);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto point = [&](double heading_deg, double reach) {
        const glm::vec2 offset = direction_of(heading_deg - context.camera.heading_deg()) * (reach * radius);
        return ImVec2(corner.x + radius + offset.x, corner.y + radius - offset.y);
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddCircleFilled(point(0, 0), radius, IM_COL32(255, 255, 255, 30), 28);
    canvas.AddCircleFilled(point(0, 1), scaled(2.5F), IM_COL32(255, 110, 90, 255), 10);
    if (speed_mps > 0.05) {
        const double toward_deg = heading_deg_of(wind_mps);
        canvas.AddLine(point(toward_deg, -0.7), point(toward_deg, 0.2), text_colour, scaled(2.5F));
        canvas.AddTriangleFilled(point(toward_deg, 0.8), point(toward_deg + 75, 0.42),
                                 point(toward_deg - 75, 0.42), text_colour);
    }
    ImGui::Dummy({2 * radius + scaled(4), 2 * radius});
    ImGui::SameLine();
    ImGui::BeginGroup();
    static constexpr std::array points{"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    const Air& air = replay ? replay->flight->setup.air : game.sandbox().wind().air();
    text("Wind " + context.speed(speed_mps), text_colour);
    text(air.wind_mps > 0
             ? fmt::format("from the {}",
                           points.at(static_cast<std::size_t>(std::lround(air.wind_from_deg / 45) & 7)))
             : "calm",
         muted_colour);
    ImGui::EndGroup();
}

void aim_readouts(const Context& context) {
    const game::BagEntry& held = context.game.in_hand();
    const Release& release = held.release;
    if (context.game.phase() == Phase::Aim) {
        readout("Launch", angle_text(release.launch_deg));
        const BodyTraits& traits = traits_of(*held.body);
        const Parameter& bank = parameter(traits.bank_parameter);
        readout(std::string(bank.label), angle_text(bank.get({.release = release})));
        if (parameter("nose").applies_to(*held.body))
            readout(std::string(traits.nose_label.value), angle_text(release.nose_deg));
    } else {
        readout("Speed", context.speed(release.speed_mps));
        readout("Spin", fmt::format("{:.0f} rpm", release.spin_rpm));
    }
    if (const std::optional<game::Limits>& limits = context.game.limits();
        limits && context.game.phase() == Phase::Power) {
        readout("Power",
                fmt::format("{:.0f}%", 100 * release.speed_mps / top_speed_mps(limits->skill, *held.body)));
        if (limits->controls == game::Controls::Swing)
            readout("Window",
                    fmt::format(
                        "±{:.0f} ms",
                        1000 * game::tolerance_of(limits->skill, *held.body, release.speed_mps).timing_s));
        else
            readout(
                "Scatter",
                fmt::format("±{:.1f}°", spread_of(limits->skill, *held.body, release.speed_mps).heading_deg));
    }
    if (const std::optional<glm::dvec3> basket_m = context.game.putt_basket_m()) {
        if (!context.game.limits())
            readout("Putt",
                    context.length(glm::distance(glm::dvec2(*basket_m), context.game.player().place_m)));
    } else if (context.preview && context.preview->cloth) {
        readout("May hit cloth at", context.length(glm::distance(glm::dvec2(context.preview->cloth->place_m),
                                                                 context.game.player().place_m)));
    } else if (!context.lab.lesson && context.preview && context.preview->result.carry) {
        readout("Will carry", context.length(context.preview->result.carry->distance_m()));
    }
}

void flight_readouts(const Context& context) {
    const game::Thrown& thrown = context.game.sandbox().throws().back();
    const FlightResult& result = thrown.flight.result();
    const bool ended = thrown.flight.ended();
    // In a match the ruling gives the result, which is measured in another way.
    if (const std::optional<game::Released>& released = context.game.released()) {
        readout(thrown.flight.setup().body->def().name,
                ended ? "" : context.length(result.end.distance_m(), 0), text_colour);
        release_readouts(context, *released);
        return;
    }
    // A lesson is about the flight, and not the roll that follows.
    if (context.lab.lesson && result.carry) {
        text(context.length(result.carry->distance_m()), accent_colour, large_font());
        text("to where it came down", text_colour);
        return;
    }
    text(context.length(result.end.distance_m()), ended ? accent_colour : text_colour, large_font());
    if (!ended) {
        const BodyState& state = thrown.samples.back().state;
        readout("Speed", context.speed(glm::length(state.velocity_mps)));
        readout("Spin", fmt::format("{:.0f} rpm", spin_rpm(*thrown.flight.setup().body, state)));
        readout("Above ground",
                context.length(
                    std::max(state.position_m.z - context.game.world().height_m(state.position_m), 0.0)));
        return;
    }
    text(outcome_words(result.outcome), text_colour);
    if (const std::optional<double> official_m = result.official_distance_m())
        readout("To the tip's mark", context.length(*official_m, 2));
    if (result.carry) {
        readout("Carry", context.length(result.carry->distance_m()));
        readout("In the air", fmt::format("{:.1f} s", result.carry->time_s));
    }
    readout("Apex over tee", context.length(result.apex_m));
    const double right_m = glm::dot(glm::dvec3(result.end.east_m, result.end.north_m, 0),
                                    direction_of(thrown.flight.setup().release.heading_deg + 90));
    readout("Off line", context.length(std::abs(right_m)) + (right_m < 0 ? " left" : " right"));
}

} // namespace

float status_card(const Context& context) {
    const game::Game& game = context.game;
    ImGui::SetNextWindowPos({scaled(12), scaled(12)});
    ImGui::SetNextWindowSize({scaled(status_card_width), 0});
    ImGui::Begin("status", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    if (context.lab.replay)
        text(context.lab.replay->is_shared ? "A shared throw" : "Replay", accent_colour, bold_font());
    else if (context.lab.lesson)
        text("Lesson", accent_colour, bold_font());
    else
        phase_steps(game.phase());
    const bool shows_forces = context.lab.replay && context.lab.replay->shows_forces();
    if (!shows_forces || !is_compact()) wind_dial(context);
    ImGui::Separator();
    if (shows_forces) {
        replay_readouts(context, *context.lab.replay);
    } else if (context.lab.replay) {
        shared_readouts(context, *context.lab.replay);
    } else if (game.phase() == Phase::Flight) {
        flight_readouts(context);
    } else if (!context.lab.lesson || !context.lab.lesson->lesson->has_flag()) {
        text(game.in_hand().body->def().name, text_colour, bold_font());
        if (const std::string numbers = flight_number_words(*game.in_hand().body);
            !numbers.empty() && game.limits())
            text(numbers, muted_colour);
        if (game.phase() != Phase::Walk) aim_readouts(context);
    }
    if (game.player().floating_m > 0) {
        text("Floating " + context.length(game.player().floating_m) + " up", accent_colour, bold_font());
        if (game.phase() == Phase::Walk && !is_touched())
            text(fmt::format("Hold {} to come down", context.keys.of(game::Control::Sink)), muted_colour);
    }
    if (context.lab.advisor.finding()) {
        text("Finding the throw...", accent_colour);
        progress_bar(context.lab.advisor.search_progress());
    }
    return end_card();
}

} // namespace updraft::ui
