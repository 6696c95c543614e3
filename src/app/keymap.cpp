#include "app/keymap.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace updraft::app {
namespace {

using game::Control;
using game::Press;
using screens::Shortcut;
using screens::WindowAction;

struct Binding {
    enum class When { Always, Walking, Aiming };

    screens::Action action;
    const char* name; // The settings file uses this name.
    const char* meaning;
    int usual_key;
    When when = When::Always;

    int key(const ChosenKeys& chosen) const { return chosen.contains(name) ? chosen.at(name) : usual_key; }
    bool overlaps(const Binding& other) const {
        return this != &other && (when == other.when || when == When::Always || other.when == When::Always);
    }
};

// clang-format off
constexpr std::array bindings{
    Binding{Press::Next,              "next",          "Aim, power, throw",      GLFW_KEY_SPACE},
    Binding{Press::Back,              "previous",      "One phase back",         GLFW_KEY_BACKSPACE},
    Binding{Control::Forward,         "forward",       "Forward, launch up",     GLFW_KEY_W},
    Binding{Control::Back,            "back",          "Back, launch down",      GLFW_KEY_S},
    Binding{Control::StepLeft,        "step_left",     "Step left",              GLFW_KEY_Q, Binding::When::Walking},
    Binding{Control::StepRight,       "step_right",    "Step right",             GLFW_KEY_E, Binding::When::Walking},
    Binding{Control::Rise,            "rise",          "Float up",               GLFW_KEY_A, Binding::When::Walking},
    Binding{Control::Sink,            "sink",          "Float down",             GLFW_KEY_D, Binding::When::Walking},
    Binding{Control::TurnLeft,        "aim_left",      "Aim left",               GLFW_KEY_A, Binding::When::Aiming},
    Binding{Control::TurnRight,       "aim_right",     "Aim right",              GLFW_KEY_D, Binding::When::Aiming},
    Binding{Control::Up,              "up",            "Look up, nose, faster",  GLFW_KEY_UP},
    Binding{Control::Down,            "down",          "Look down, nose, slower", GLFW_KEY_DOWN},
    Binding{Control::Left,            "left",          "Turn, bank left, less spin", GLFW_KEY_LEFT},
    Binding{Control::Right,           "right",         "Turn, bank right, more spin", GLFW_KEY_RIGHT},
    Binding{Control::Run,             "run",           "Run",                    GLFW_KEY_LEFT_SHIFT},
    Binding{Press::Again,             "again",         "Throw again, change grip", GLFW_KEY_R},
    Binding{Press::GoToLanding,       "landing",       "Go to the landing",      GLFW_KEY_G},
    Binding{Press::TakeHold,          "hold",          "Take hold of cloth",     GLFW_KEY_F},
    Binding{Press::NextCamera,        "camera",        "Camera",                 GLFW_KEY_C},
    Binding{Press::PreviousBody,      "previous_body", "Previous body",          GLFW_KEY_LEFT_BRACKET},
    Binding{Press::NextBody,          "next_body",     "Next body",              GLFW_KEY_RIGHT_BRACKET},
    Binding{Shortcut::Play,           "play",          "Start a game here",      GLFW_KEY_ENTER},
    Binding{Shortcut::Pause,          "pause",         "Replay, pause",          GLFW_KEY_P},
    Binding{Shortcut::StepBack,       "step_back",     "Replay a step back",     GLFW_KEY_COMMA},
    Binding{Shortcut::StepOn,         "step_on",       "Replay a step on",       GLFW_KEY_PERIOD},
    Binding{Shortcut::Keep,           "keep",          "Save the throw",         GLFW_KEY_K},
    Binding{Shortcut::CopyLink,   "link",          "Copy a link to the throw", GLFW_KEY_L},
    Binding{Shortcut::Map,        "map",           "Map",                    GLFW_KEY_M},
    Binding{Shortcut::Flow,       "flow",          "Show the wind",          GLFW_KEY_V},
    Binding{Shortcut::Caddie,     "caddie",        "Ask the caddie",         GLFW_KEY_H},
    Binding{WindowAction::Screenshot, "screenshot",    "Screenshot",             GLFW_KEY_F12},
    Binding{Shortcut::Panel,      "panel",         "Panel",                  GLFW_KEY_TAB},
    Binding{Shortcut::UsePanel,   "use_panel",     "Use the panel with keys", GLFW_KEY_U},
    Binding{Shortcut::Menu,       "menu",          "Menu",                   GLFW_KEY_N},
    Binding{WindowAction::Fullscreen, "fullscreen",    "Fullscreen",             GLFW_KEY_F1}};
// clang-format on

// The two Shifts are one key, and so are the two Enters.
int main_twin(int key) {
    if (key == GLFW_KEY_RIGHT_SHIFT) return GLFW_KEY_LEFT_SHIFT;
    return key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key;
}

std::string label_of(int key, const std::function<std::string(int key)>& key_name) {
    static const std::map<int, std::string> unprintable{{0, "none"},
                                                        {GLFW_KEY_SPACE, "Space"},
                                                        {GLFW_KEY_BACKSPACE, "Backspace"},
                                                        {GLFW_KEY_LEFT_SHIFT, "Shift"},
                                                        {GLFW_KEY_UP, "↑"},
                                                        {GLFW_KEY_DOWN, "↓"},
                                                        {GLFW_KEY_LEFT, "←"},
                                                        {GLFW_KEY_RIGHT, "→"},
                                                        {GLFW_KEY_ENTER, "Enter"},
                                                        {GLFW_KEY_TAB, "Tab"},
                                                        {GLFW_KEY_INSERT, "Insert"},
                                                        {GLFW_KEY_DELETE, "Delete"},
                                                        {GLFW_KEY_PAGE_UP, "Page Up"},
                                                        {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                                        {GLFW_KEY_HOME, "Home"},
                                                        {GLFW_KEY_END, "End"},
                                                        {GLFW_KEY_CAPS_LOCK, "Caps Lock"},
                                                        {GLFW_KEY_LEFT_CONTROL, "Ctrl"},
                                                        {GLFW_KEY_RIGHT_CONTROL, "Right Ctrl"},
                                                        {GLFW_KEY_LEFT_ALT, "Alt"},
                                                        {GLFW_KEY_RIGHT_ALT, "Right Alt"}};
    if (const auto known = unprintable.find(key); known != unprintable.end()) return known->second;
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    std::string label = key > GLFW_KEY_SPACE ? key_name(key) : "";
    if (label.empty()) label = fmt::format("Key {}", key);
    if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') label[0] += 'A' - 'a';
    return key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_EQUAL ? "Pad " + label : label;
}

} // namespace

std::vector<screens::Action> actions_of(const ChosenKeys& chosen, int key) {
    std::vector<screens::Action> actions;
    for (const Binding& binding : bindings)
        if (binding.key(chosen) == main_twin(key)) actions.push_back(binding.action);
    return actions;
}

ChosenKeys rebound(ChosenKeys chosen, const screens::Action& action, int key) {
    const Binding& changed = *std::ranges::find(bindings, action, &Binding::action);
    const int given_up = changed.key(chosen);
    chosen[changed.name] = main_twin(key);
    for (const Binding& displaced : bindings) {
        if (!displaced.overlaps(changed) || displaced.key(chosen) != main_twin(key)) continue;
        const auto holds_it = [&](const Binding& other) {
            return other.overlaps(displaced) && other.key(chosen) == given_up;
        };
        chosen[displaced.name] = std::ranges::any_of(bindings, holds_it) ? 0 : given_up;
    }
    return chosen;
}

ChosenKeys with_a_and_d(const ChosenKeys& chosen, bool steps) {
    return rebound(rebound(chosen, steps ? Control::StepLeft : Control::Rise, GLFW_KEY_A),
                   steps ? Control::StepRight : Control::Sink, GLFW_KEY_D);
}

ChosenKeys keys_in_use(const ChosenKeys& chosen, ChosenKeys own) {
    own.emplace("link", GLFW_KEY_L);
    own.emplace("map", GLFW_KEY_M);
    own.emplace("hold", GLFW_KEY_F);
    own.emplace("use_panel", GLFW_KEY_U);
    own.emplace("menu", GLFW_KEY_N);
    own.emplace("flow", GLFW_KEY_V);
    own.emplace("caddie", GLFW_KEY_H);
    ChosenKeys keys = chosen;
    for (const auto& [name, key] : own)
        keys.emplace(name, std::ranges::count(chosen, key, &ChosenKeys::value_type::second) > 0 ? 0 : key);
    return keys;
}

screens::KeyLabels key_labels(const ChosenKeys& chosen, const std::function<std::string(int key)>& key_name) {
    screens::KeyLabels labels{
        .floating_keys = with_a_and_d(chosen, false),
        .stepping_keys = with_a_and_d(chosen, true),
        .steps = std::ranges::count(actions_of(chosen, GLFW_KEY_A), screens::Action(Control::StepLeft)) > 0};
    for (const Binding& binding : bindings)
        labels.rows.push_back({binding.action, binding.meaning, label_of(binding.key(chosen), key_name)});
    return labels;
}

} // namespace updraft::app
