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
    for (const ui::TouchButton& button : layout_.buttons)
        if (button.holds(event.place)) return {.pressed = take(Role::Button).action = button.action};
    const bool is_on_stick = layout_.stick && glm::distance(event.place, glm::dvec2(layout_.stick->centre)) <
                                                  1.5 * layout_.stick->radius;
    if (!is_on_stick && layout_.swings) {
        take(Role::Swing);
        return {.swing = match::SwingInput{match::SwingInput::Kind::Grip, event.time_s}};
    }
    take(is_on_stick ? Role::Stick : Role::SceneTap);
    return {};
}

Gesture Touch::move(Finger& finger, const TouchEvent& event) const {
    const glm::dvec2& place = event.place;
    if (finger.role == Role::Swing)
        return {.swing =
                    match::SwingInput{match::SwingInput::Kind::Move, event.time_s, place - finger.start}};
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
        return {.swing = match::SwingInput{Cancel}};
    if (finger.role == Role::Button) return {.released = finger.action};
    if (finger.role == Role::Swing) return {.swing = match::SwingInput{LetGo, event.time_s}};
    if (finger.role == Role::SceneTap && is_meant) return {.tapped = finger.start};
    if (finger.role == Role::OverlayTap && is_meant)
        return {.as_mouse = {left_press, left_release, CursorEvent{}}};
    if (finger.role == Role::OverlayDrag) return {.as_mouse = {left_release, CursorEvent{}}};
    return {};
}

glm::dvec2 Touch::stick_reach() const {
    for (const auto& [id, finger] : fingers_)
        if (finger.role == Role::Stick && layout_.stick)
            return (finger.place - glm::dvec2(layout_.stick->centre)) * glm::dvec2(1, -1) /
                   double{layout_.stick->radius};
    return {0, 0};
}

glm::vec2 Touch::stick() const { return stick_reach() / std::max(glm::length(stick_reach()), 1.0); }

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
