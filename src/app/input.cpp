#include "app/input.hpp"

#include "app/keymap.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <map>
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
    touch_.use(controls_ = controls);
    frames_to_wait_ = std::max(frames_to_wait_ - 1, 0);
    for (WindowEvent& event : window_.take_events()) events_.push_back(std::move(event));
    // A phone that is turned moves the window under the finger, and that must not throw.
    if (std::exchange(width_, window_.size().x) != window_.size().x && touch_.drop_swing())
        intents_.add_swing(match::SwingInput::Kind::Cancel, window_.time_s());
    while (!events_.empty() && !must_wait(events_.front())) {
        const WindowEvent next = std::move(events_.front());
        events_.pop_front();
        std::visit([this](const auto& event) { this->handle(event); }, next);
    }
    if (is_looking_) turn_with_mouse();
    touch_.hold_controls(intents_);
    poll_gamepad(now, frame_s);
    // The frame that is about to be drawn will be seen about a frame from now.
    if (now.takes_swing) intents_.add_swing(match::SwingInput::Kind::Clock, window_.time_s() + frame_s);
    for (game::Message& message : window_.take_messages()) intents_.commands.emplace_back(std::move(message));
    return std::exchange(intents_, {});
}

void Input::play_with_gamepad(const GLFWgamepadstate& pad, const scene::Snapshot& now, double frame_s,
                              Intents& intents) {
    const bool is_free_flight =
        now.phase == game::Phase::Flight && !now.replay && !now.turn && !now.is_lesson;
    gamepad_.translate(pad, now.phase, is_free_flight, window_.time_s(), intents);
    if (now.takes_swing && now.phase == game::Phase::Power) gamepad_.swing(pad, window_.time_s(), intents);
    // The end of a push must not turn the view.
    else if (!now.turn || !now.watched || now.replay || now.sandbox->throws().back().age_s > 1)
        turn(Gamepad::look(pad) * ((now.phase == game::Phase::Walk ? 120 : 35) * frame_s));
}

void Input::poll_gamepad(const scene::Snapshot& now, double frame_s) {
    const GLFWgamepadstate pad = window_.gamepad();
    uses_gamepad_ = uses_gamepad_ || Gamepad::is_in_use(pad);
    Intents own;
    if (focus_.has_keys() || Gui::is_typing()) {
        const std::optional<ui::Step> moved = gamepad_.navigate(pad, window_.time_s(), own);
        // A gamepad cannot type, so whatever it does ends the typing.
        if (Gui::is_typing() && (moved || !own.commands.empty())) {
            Gui::end_typing();
            return;
        }
        if (moved) step(*moved);
    } else {
        play_with_gamepad(pad, now, frame_s, own);
    }
    for (session::Command& command : own.commands) {
        if (session::is(command, session::Shortcut::UsePanel)) focus_.engage();
        if (session::is(command, session::Shortcut::Start)) focus_.show(true);
        if (session::is_any<session::Escape>(command))
            escape();
        else
            intents_.commands.push_back(std::move(command));
    }
}

bool Input::must_wait(const WindowEvent& event) const {
    // The overlay must first see where the cursor is, to say whether a click is its own.
    const auto* button = std::get_if<ButtonEvent>(&event);
    const bool is_click = button != nullptr && button->button == GLFW_MOUSE_BUTTON_LEFT;
    const bool is_key =
        std::holds_alternative<KeyEvent>(event) || std::holds_alternative<CharacterEvent>(event);
    const bool is_early =
        gui_.has_unseen_change() || (is_click && gui_.has_unseen_move()) || (is_key && frames_to_wait_ > 0);
    // A minimised window draws no overlay to wait for.
    return is_early && window_.size_px().x > 0;
}

void Input::handle(const KeyEvent& event) {
    // A release goes to both the overlay and the game, whichever had the press, so that no key can stick.
    const bool is_release = event.action == GLFW_RELEASE;
    if (event.key == GLFW_KEY_UNKNOWN) return;
    uses_gamepad_ = false;
    if (is_release) {
        gui_.send_key(event);
        for (const screens::Action& action : held_[event.key]) intents_.add(action, false, event.time_s);
        held_.erase(event.key);
    } else if (Gui::is_typing()) {
        press_while_typing(event);
    } else if (!rebinding_ && moves_focus(event)) {
        return;
    } else if (event.action == GLFW_REPEAT) {
        for (const screens::Action& action : held_[event.key])
            if (action == screens::Action(session::Shortcut::StepBack) ||
                action == screens::Action(session::Shortcut::StepOn))
                intents_.add(action, true, event.time_s);
    } else {
        on_press(event);
    }
}

void Input::press_while_typing(const KeyEvent& event) {
    if (event.key == GLFW_KEY_TAB) {
        step((event.modifiers & GLFW_MOD_SHIFT) != 0 ? ui::Step::PreviousField : ui::Step::NextField);
    } else if (editing_shortcut(event, window_.key_name(event.key)) == editor::Action::Save) {
        // What has been typed is handed in first, so that it is saved too.
        Gui::end_typing();
        events_.emplace_front(event);
        frames_to_wait_ = 2;
    } else {
        gui_.send_key(event);
    }
}

// These keys go by their names, whatever they are bound to in the game.
bool Input::moves_focus(const KeyEvent& event) {
    using enum ui::Step;
    static const std::map<int, ui::Step> steps{{GLFW_KEY_UP, Up},           {GLFW_KEY_DOWN, Down},
                                               {GLFW_KEY_LEFT, Left},       {GLFW_KEY_RIGHT, Right},
                                               {GLFW_KEY_TAB, Next},        {GLFW_KEY_ENTER, Choose},
                                               {GLFW_KEY_KP_ENTER, Choose}, {GLFW_KEY_SPACE, Choose}};
    const auto found = steps.find(event.key);
    if (!focus_.has_keys() || found == steps.end() || (event.modifiers & GLFW_MOD_ALT) != 0) return false;
    // Repeats are dropped while others wait, so that the focus stops as soon as the key is let go.
    if (event.action != GLFW_REPEAT || (found->second != Choose && events_.empty()))
        step(found->second == Next && (event.modifiers & GLFW_MOD_SHIFT) != 0 ? Previous : found->second);
    return true;
}

void Input::step(ui::Step step) {
    focus_.step(step);
    // A press takes a frame to reach its control, one to act, and one more to start any typing.
    const bool acts =
        step == ui::Step::Choose || step == ui::Step::NextField || step == ui::Step::PreviousField;
    frames_to_wait_ = acts ? 4 : 2;
}

void Input::escape() {
    if (!Gui::close_popup() && !focus_.disengage()) intents_.commands.emplace_back(session::Escape());
    frames_to_wait_ = 2;
}

void Input::press(const screens::Action& action, double time_s) {
    intents_.add(action, true, time_s);
    if (action == screens::Action(session::Shortcut::UsePanel) && !focus_.disengage()) focus_.engage();
    for (const session::Shortcut changes_screen :
         {session::Shortcut::UsePanel, session::Shortcut::Menu, session::Shortcut::Map})
        if (action == screens::Action(changes_screen)) frames_to_wait_ = 2;
}

void Input::on_press(const KeyEvent& event) {
    focus_.show(true);
    if (const std::optional<screens::Action> action = std::exchange(rebinding_, std::nullopt)) {
        if (event.key != GLFW_KEY_ESCAPE)
            intents_.commands.emplace_back(
                session::ChangeSetting(&game::Settings::keys, rebound(keys(), *action, event.key)));
        return;
    }
    if (event.key == GLFW_KEY_ESCAPE) {
        escape();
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
    for (const screens::Action& action : actions) press(action, event.time_s);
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
    if (pull_ && event.cursor)
        intents_.add_swing(match::SwingInput::Kind::Move, event.time_s,
                           (*event.cursor - pull_->grip) / pull_->length);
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
    if (is_left && std::exchange(pull_, std::nullopt))
        intents_.add_swing(match::SwingInput::Kind::LetGo, event.time_s);
    if (const auto action = is_left ? std::exchange(clicked_, std::nullopt) : std::nullopt)
        intents_.add(*action, false, event.time_s);
    if (!event.is_press) return;
    rebinding_.reset();
    uses_gamepad_ = false;
    focus_.show(false);
    focus_.disengage();
    const std::optional<glm::dvec2>& cursor = gui_.cursor();
    if (!is_left || !cursor || is_looking_ || Gui::is_typing()) return;
    if (!Gui::is_under_mouse()) press_scene(*cursor, event.time_s);
}

void Input::press_scene(const glm::dvec2& place, double time_s) {
    if (const ui::TouchButton* hint = controls_.button_at(place)) {
        clicked_ = hint->action;
        press(hint->action, time_s);
        return;
    }
    // The sandbox takes the click, and a match the grip.
    click_ground(place);
    pull_ = controls_.pull_from(place);
    intents_.add_swing(match::SwingInput::Kind::Grip, time_s);
}

void Input::click_ground(const glm::dvec2& place) {
    intents_.commands.emplace_back(session::ClickGround{place / glm::dvec2(glm::max(window_.size(), 1))});
}

void Input::handle(const TouchEvent& event) {
    const Gesture gesture = touch_.read(event, Gui::covers(event.place));
    if (gesture.pressed) intents_.add(*gesture.pressed, true, event.time_s);
    if (gesture.released) intents_.add(*gesture.released, false, event.time_s);
    intents_.commands.insert(intents_.commands.end(), gesture.swing.begin(), gesture.swing.end());
    if (gesture.tilt_deg != 0) intents_.commands.emplace_back(game::Look{0, 0, gesture.tilt_deg});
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
    pull_.reset();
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
