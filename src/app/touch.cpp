#include "app/touch.hpp"

#include <GLFW/glfw3.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace updraft::app {
namespace {

constexpr double tap_radius = 9; // A tap may drift this far on a 100% display.
constexpr ButtonEvent left_press{GLFW_MOUSE_BUTTON_LEFT, true};
constexpr ButtonEvent left_release{GLFW_MOUSE_BUTTON_LEFT, false};

// A resting thumb is never quite at the centre.
double push_of(double reach) { return std::clamp((reach - 0.15) / 0.85, 0.0, 1.0); }

} // namespace

Gesture Touch::read(const TouchEvent& event, bool is_on_overlay) {
    if (event.kind == TouchEvent::Kind::Down) return put_down(event, is_on_overlay);
    const auto finger = fingers_.find(event.finger);
    if (finger == fingers_.end()) return {};
    if (event.kind == TouchEvent::Kind::Move) return move(finger->second, event);
    return lift(fingers_.extract(finger).mapped(), event);
}

Gesture Touch::put_down(const TouchEvent& event, bool is_on_overlay) {
    const auto take = [&](Role role) -> Finger& {
        return fingers_[event.finger] = {role, event.place, event.place, {}};
    };
    if (is_on_overlay) {
        take(Role::OverlayTap);
        return {.as_mouse = {CursorEvent{event.place}}};
    }
    if (const ui::TouchButton* button = layout_.button_at(event.place))
        return {.pressed = take(Role::Button).action = button->action};
    const bool is_on_stick = layout_.stick && glm::distance(event.place, glm::dvec2(layout_.stick->centre)) <
                                                  1.5 * layout_.stick->radius;
    const bool is_on_grip = layout_.grip && layout_.grip->rect.holds(event.place);
    const Role on_scene = is_on_grip ? Role::Grip : Role::SceneTap;
    take(is_on_stick ? Role::Stick : on_scene);
    return {};
}

// Sideways tilts the body, and down begins a swing from where the finger turned that way.
Gesture Touch::move_grip(Finger& finger, const TouchEvent& event) {
    using enum match::SwingInput::Kind;
    constexpr double tilt_deg_per_unit = 0.35;
    Gesture gesture;
    if (finger.role == Role::Grip) {
        const glm::dvec2 step = (event.place - finger.place) / layout_.scale;
        const bool is_sideways =
            std::abs(step.x) > std::max(std::abs(step.y), finger.place == finger.start ? tap_radius : 1.5);
        if (is_sideways) gesture.tilt_deg = step.x * tilt_deg_per_unit;
        if (is_sideways || step.y < -tap_radius) finger.place = event.place;
        if (is_sideways || step.y < tap_radius || !layout_.grip || !layout_.grip->swings) return gesture;
        finger.role = Role::Swing;
        pull_ = layout_.pull_from(finger.place);
        gesture.swing.push_back({Grip, event.time_s});
    }
    gesture.swing.push_back({Move, event.time_s, (event.place - pull_.value().grip) / pull_.value().length});
    return gesture;
}

Gesture Touch::move(Finger& finger, const TouchEvent& event) {
    const glm::dvec2& place = event.place;
    if (finger.role == Role::Grip || finger.role == Role::Swing) return move_grip(finger, event);
    Gesture gesture;
    if (finger.role == Role::SceneTap || finger.role == Role::OverlayTap) {
        const glm::dvec2 drift = glm::abs(place - finger.start);
        if (glm::length(drift) < tap_radius * layout_.scale) return gesture;
        // On the overlay, sideways is for a slider, and up or down is for the panel.
        const bool is_on_canvas = glm::all(glm::lessThan(glm::vec2(finger.start), layout_.canvas_end));
        const Role on_overlay = drift.x > drift.y || is_on_canvas ? Role::OverlayDrag : Role::OverlayScroll;
        finger.role = finger.role == Role::SceneTap ? Role::Look : on_overlay;
        if (finger.role == Role::OverlayDrag) gesture.as_mouse.emplace_back(left_press);
    }
    const glm::dvec2 step = place - std::exchange(finger.place, place);
    if (finger.role == Role::Look)
        gesture.turn_deg = glm::dvec2(step.x, -step.y) * (layout_.turn_deg_per_unit / layout_.scale);
    if (finger.role == Role::OverlayScroll) gesture.scroll = step.y;
    if (finger.role == Role::OverlayDrag) gesture.as_mouse.emplace_back(CursorEvent{place});
    return gesture;
}

// The cursor leaves with the finger, or what was under it would stay lit.
Gesture Touch::lift(const Finger& finger, const TouchEvent& event) {
    using enum match::SwingInput::Kind;
    const bool is_meant = event.kind == TouchEvent::Kind::Up;
    if (!is_meant && (finger.role == Role::Button || finger.role == Role::Swing))
        return {.swing = {{Cancel}}};
    if (finger.role == Role::Button) return {.released = finger.action};
    if (finger.role == Role::Swing) return {.swing = {{LetGo, event.time_s}}};
    if (finger.role == Role::SceneTap && is_meant) return {.tapped = finger.start};
    if (finger.role == Role::OverlayTap && is_meant)
        return {.as_mouse = {left_press, left_release, CursorEvent{}}};
    if (finger.role == Role::OverlayDrag) return {.as_mouse = {left_release, CursorEvent{}}};
    return {};
}

bool Touch::drop_swing() {
    return std::erase_if(fingers_, [](const auto& each) {
               return each.second.role == Role::Grip || each.second.role == Role::Swing;
           }) > 0;
}

glm::dvec2 Touch::stick_reach() const {
    for (const auto& [id, finger] : fingers_)
        if (finger.role == Role::Stick && layout_.stick)
            return (finger.place - glm::dvec2(layout_.stick->centre)) * glm::dvec2(1, -1) /
                   double{layout_.stick->radius};
    return {0, 0};
}

ui::Fingers Touch::fingers() const {
    return {stick_reach() / std::max(glm::length(stick_reach()), 1.0), pull_};
}

void Touch::hold_controls(Intents& intents) {
    using enum game::Control;
    const glm::dvec2 reach = stick_reach();
    ControlAmounts amounts;
    if (layout_.stick && layout_.stick->walks) {
        amounts[reach.y > 0 ? Forward : Back] = push_of(std::abs(reach.y));
        amounts[reach.x > 0 ? StepRight : StepLeft] = push_of(std::abs(reach.x));
        amounts[Run] = glm::length(reach) > 1.5 ? 1 : 0;
    } else if (std::abs(reach.y) > std::abs(reach.x)) {
        // The stick acts one way at a time, so that setting the speed leaves the spin alone.
        amounts[reach.y > 0 ? Up : Down] = push_of(std::abs(reach.y));
    } else {
        amounts[reach.x > 0 ? Right : Left] = push_of(std::abs(reach.x));
    }
    intents.hold(std::move(amounts), held_);
}

} // namespace updraft::app
