#include "app/input.hpp"

#include "app/keymap.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace updraft::app {
namespace {

// These go by the letter on the key, as in other programs, and not by its place.
std::optional<editor::Action> editing_shortcut(const KeyEvent& event, const std::string& letter) {
    using enum editor::Action;
    if ((event.modifiers & GLFW_MOD_CONTROL) == 0) return std::nullopt;
    if (letter == "z") return (event.modifiers & GLFW_MOD_SHIFT) != 0 ? Redo : Undo;
    if (letter == "y") return Redo;
    return letter == "s" ? std::optional(Save) : std::nullopt;
}

} // namespace

Intents Input::poll(const scene::Snapshot& now, const ui::TouchLayout& controls, double frame_s) {
    touch_.use(controls);
    for (WindowEvent& event : window_.take_events()) events_.push_back(std::move(event));
    while (!events_.empty() && !must_wait(events_.front())) {
        const WindowEvent next = std::move(events_.front());
        events_.pop_front();
        std::visit([this](const auto& event) { this->handle(event); }, next);
    }
    if (is_looking_) turn_with_mouse();
    touch_.hold_controls(intents_);
    const GLFWgamepadstate pad = window_.gamepad();
    gamepad_.translate(pad, now.phase, window_.time_s(), intents_);
    if (now.takes_swing && now.phase == game::Phase::Power) gamepad_.swing(pad, window_.time_s(), intents_);
    // The end of a push must not turn the view.
    else if (!now.turn || !now.watched || now.replay || now.sandbox->throws().back().age_s > 1)
        turn(Gamepad::look(pad) * ((now.phase == game::Phase::Walk ? 120 : 35) * frame_s));
    // The frame that is about to be drawn will be seen about a frame from now.
    if (now.takes_swing) intents_.add_swing(match::SwingInput::Kind::Clock, window_.time_s() + frame_s);
    for (game::Message& message : window_.take_messages()) intents_.commands.emplace_back(std::move(message));
    return std::exchange(intents_, {});
}

bool Input::must_wait(const WindowEvent& event) const {
    // The overlay must first see where the cursor is, to say whether a click is its own.
    const auto* button = std::get_if<ButtonEvent>(&event);
    const bool is_click = button != nullptr && button->button == GLFW_MOUSE_BUTTON_LEFT;
    const bool is_early = gui_.has_unseen_change() || (is_click && gui_.has_unseen_move());
    // A minimised window draws no overlay to wait for.
    return is_early && window_.size_px().x > 0;
}

void Input::handle(const KeyEvent& event) {
    // A release goes to both the overlay and the game, whichever had the press, so that no key can stick.
    const bool is_release = event.action == GLFW_RELEASE;
    if (event.key == GLFW_KEY_UNKNOWN) return;
    if (is_release || Gui::is_typing()) gui_.send_key(event);
    if (is_release) {
        for (const screens::Action& action : held_[event.key]) intents_.add(action, false, event.time_s);
        held_.erase(event.key);
    } else if (event.action == GLFW_REPEAT) {
        for (const screens::Action& action : held_[event.key])
            if (action == screens::Action(session::Shortcut::StepBack) ||
                action == screens::Action(session::Shortcut::StepOn))
                intents_.add(action, true, event.time_s);
    } else if (!Gui::is_typing()) {
        on_press(event);
    }
}

void Input::on_press(const KeyEvent& event) {
    if (const std::optional<screens::Action> action = std::exchange(rebinding_, std::nullopt)) {
        if (event.key != GLFW_KEY_ESCAPE)
            intents_.commands.emplace_back(
                session::ChangeSetting(&game::Settings::keys, rebound(keys(), *action, event.key)));
        return;
    }
    if (event.key == GLFW_KEY_ESCAPE) {
        if (!Gui::close_popup()) intents_.commands.emplace_back(session::Escape());
        return;
    }
    if (event.key == GLFW_KEY_V && (event.modifiers & GLFW_MOD_CONTROL) != 0) {
        const char* pasted = ImGui::GetClipboardText();
        intents_.commands.emplace_back(session::Paste{pasted != nullptr ? pasted : ""});
        return;
    }
    if (const std::optional<editor::Action> action = editing_shortcut(event, window_.key_name(event.key))) {
        intents_.commands.emplace_back(*action);
        return;
    }
    if (event.key == GLFW_KEY_TAB && (event.modifiers & GLFW_MOD_ALT) != 0) return;
    const std::vector<screens::Action>& actions = held_[event.key] = actions_of(keys(), event.key);
    for (const screens::Action& action : actions) intents_.add(action, true, event.time_s);
    if (actions.empty() && event.key == GLFW_KEY_DELETE)
        intents_.commands.emplace_back(editor::Action::RemoveSelected);
    if (actions.empty() && event.key >= GLFW_KEY_1 && event.key <= GLFW_KEY_9)
        intents_.commands.emplace_back(session::SelectNumber{event.key - GLFW_KEY_0});
}

void Input::handle(const CharacterEvent& event) {
    if (Gui::is_typing()) Gui::send_character(event.character);
}

void Input::handle(const CursorEvent& event) {
    // In a slow frame, the start of a drag arrives with its press, before the mouse can be captured.
    if (is_looking_ && event.cursor && gui_.cursor()) turn_by_counts(*event.cursor - *gui_.cursor());
    gui_.move_cursor(event.cursor);
    if (grip_ && event.cursor)
        add_stroke({match::SwingInput::Kind::Move, event.time_s, *event.cursor - *grip_});
}

void Input::handle(const ButtonEvent& event) {
    if (event.button == GLFW_MOUSE_BUTTON_RIGHT) {
        set_looking(event.is_press && !Gui::uses_mouse());
        return;
    }
    const bool is_left = event.button == GLFW_MOUSE_BUTTON_LEFT;
    if (is_left) gui_.set_left_button(event.is_press && !is_looking_);
    if (event.button == GLFW_MOUSE_BUTTON_MIDDLE)
        intents_.add(game::Press::Next, event.is_press, event.time_s);
    if (is_left && std::exchange(grip_, std::nullopt))
        add_stroke({match::SwingInput::Kind::LetGo, event.time_s});
    if (!event.is_press) return;
    rebinding_.reset();
    const std::optional<glm::dvec2>& cursor = gui_.cursor();
    if (!is_left || !cursor || is_looking_ || Gui::is_typing() || Gui::is_under_mouse()) return;
    // The sandbox takes the click, and a match the grip.
    click_ground(*cursor);
    grip_ = cursor;
    add_stroke({match::SwingInput::Kind::Grip, event.time_s});
}

void Input::add_stroke(match::SwingInput stroke) {
    stroke.place /= ui::pull_share * std::max(std::min(window_.size().x, window_.size().y), 1);
    intents_.commands.emplace_back(stroke);
}

void Input::click_ground(const glm::dvec2& place) {
    intents_.commands.emplace_back(session::ClickGround{place / glm::dvec2(glm::max(window_.size(), 1))});
}

void Input::handle(const TouchEvent& event) {
    const Gesture gesture = touch_.read(event, Gui::covers(event.place));
    if (gesture.pressed) intents_.add(*gesture.pressed, true, event.time_s);
    if (gesture.released) intents_.add(*gesture.released, false, event.time_s);
    if (gesture.swing) add_stroke(*gesture.swing);
    if (gesture.tapped) click_ground(*gesture.tapped);
    turn(gesture.turn_deg);
    Gui::scroll({0, gesture.scroll / Gui::notch_length()});
    events_.insert(events_.begin(), gesture.as_mouse.begin(), gesture.as_mouse.end());
}

void Input::handle(const ScrollEvent& event) {
    if (Gui::is_under_mouse())
        Gui::scroll(event.notches);
    else
        intents_.commands.emplace_back(game::NudgeSpeed{event.notches.y});
}

// The releases that follow are not the player's, and must not throw.
void Input::handle(FocusLostEvent /*event*/) {
    grip_.reset();
    intents_.add_swing(match::SwingInput::Kind::Cancel, window_.time_s());
}

void Input::turn(const glm::dvec2& turn_deg) {
    const glm::dvec2 scaled_deg = turn_deg * settings_.mouse_sensitivity;
    if (turn_deg != glm::dvec2(0))
        intents_.commands.emplace_back(
            game::Look{scaled_deg.x, settings_.inverts_look ? -scaled_deg.y : scaled_deg.y});
}

void Input::set_looking(bool looking) {
    if (looking == is_looking_) return;
    if (is_looking_) turn_with_mouse();
    is_looking_ = looking;
    Gui::ignore_mouse(looking);
    window_.capture_mouse(looking);
    // Capturing moves the cursor, and that jump is no turn.
    last_cursor_.reset();
}

void Input::turn_by_counts(const glm::dvec2& counts) {
    constexpr double degrees_per_count = 0.12;
    turn(glm::dvec2(counts.x, -counts.y) * degrees_per_count);
}

void Input::turn_with_mouse() {
    const glm::dvec2 cursor = window_.cursor();
    turn_by_counts(cursor - last_cursor_.value_or(cursor));
    last_cursor_ = cursor;
}

} // namespace updraft::app
