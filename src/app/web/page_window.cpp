#include "app/web/page_window.hpp"

#include "app/web/page.hpp"

#include <emscripten/html5_webgl.h>

#include <stdexcept>

namespace updraft::app {
namespace {

glm::dvec2 pair_in(const Json& json) { return {json.at(0).get<double>(), json.at(1).get<double>()}; }

GLFWgamepadstate gamepad_in(const Json& json) {
    GLFWgamepadstate state = Gamepad::at_rest;
    if (json.is_null()) return state;
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button)
        state.buttons[button] = json.at("buttons").at(button).get<bool>() ? GLFW_PRESS : GLFW_RELEASE;
    for (int axis = 0; axis <= GLFW_GAMEPAD_AXIS_LAST; ++axis) state.axes[axis] = json.at("axes").at(axis);
    return state;
}

} // namespace

// The page has made the context already, with the attributes that the renderer needs.
PageWindow::PageWindow() : site_(call_page("site")), scale_{.content = call_page("pixelRatio")} {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#game", &attributes);
    if (context == 0) throw std::runtime_error("this browser does not offer WebGL 2");
    emscripten_webgl_make_context_current(context);
}

std::vector<WindowEvent> PageWindow::take_events() {
    const Json input = call_page("takeInput");
    time_s_ = input.at("timeMs").get<double>() / 1000;
    size_px_ = pair_in(input.at("size"));
    scale_ = {.content = input.at("scale"), .is_touched = input.at("isTouched")};
    mouse_travel_ = pair_in(input.at("mouseTravel"));
    gamepad_ = gamepad_in(input.at("gamepad"));
    std::vector<WindowEvent> events;
    for (const Json& event : input.at("events")) read_event(event, events);
    return events;
}

// The events are listed in page/types.d.ts.
void PageWindow::read_event(const Json& event, std::vector<WindowEvent>& events) {
    const std::string type = event.at("type");
    const double time_s = event.value("timeMs", 1000 * time_s_) / 1000;
    if (type == "key") {
        events.emplace_back(KeyEvent{event.at("key"), 0, event.at("action"), event.at("modifiers"), time_s});
    } else if (type == "character") {
        events.emplace_back(CharacterEvent{event.at("code")});
    } else if (type == "cursor") {
        events.emplace_back(event.contains("place") ? CursorEvent{pair_in(event.at("place")), time_s}
                                                    : CursorEvent{});
    } else if (type == "button") {
        events.emplace_back(ButtonEvent{event.at("button"), event.at("isPress"), time_s});
    } else if (type == "scroll") {
        events.emplace_back(ScrollEvent{pair_in(event.at("notches"))});
    } else if (type == "touch") {
        events.emplace_back(
            TouchEvent{event.at("kind"), event.at("finger"), pair_in(event.at("place")), time_s});
    } else if (type == "blur") {
        events.emplace_back(FocusLostEvent());
    } else if (type == "files") {
        events.emplace_back(FilesEvent{
            event.at("files"), event.contains("use")
                                   ? std::optional<screens::FileUse>(event.at("use").get<screens::FileUse>())
                                   : std::nullopt});
    } else if (type == "clipboard") {
        clipboard_ = event.at("text");
    } else if (type == "keyName") {
        key_names_[event.at("key")] = event.at("name");
    } else if (type == "message") {
        messages_.add({event.at("text"), event.at("isError")});
    }
}

void PageWindow::toggle_fullscreen() { call_page("toggleFullscreen"); }

void PageWindow::capture_mouse(bool is_captured) { call_page("captureMouse", is_captured); }

void PageWindow::copy(const std::string& text, const std::string& words) {
    call_page("copy", {{"text", text}, {"words", words}});
}

void PageWindow::pick_files(screens::FileUse use) { call_page("pickFiles", use); }

void PageWindow::announce(const std::string& words, bool is_urgent) {
    call_page("announce", {{"words", words}, {"isUrgent", is_urgent}});
}

// The code of a printed key is its character on a US keyboard.
std::string PageWindow::key_name(int key) const {
    if (const auto known = key_names_.find(key); known != key_names_.end()) return known->second;
    return key <= GLFW_KEY_GRAVE_ACCENT ? std::string(1, static_cast<char>(key)) : "";
}

} // namespace updraft::app
