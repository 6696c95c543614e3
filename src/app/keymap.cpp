#include "app/keymap.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <map>

namespace updraft::app {
namespace {

// In the order of game::Control and game::Press.
constexpr std::array<int, game::control_count> control_keys{
    GLFW_KEY_W,  GLFW_KEY_S,    GLFW_KEY_A,    GLFW_KEY_D,     GLFW_KEY_Q,         GLFW_KEY_E,
    GLFW_KEY_UP, GLFW_KEY_DOWN, GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_LEFT_SHIFT};
constexpr std::array press_keys{GLFW_KEY_SPACE, GLFW_KEY_BACKSPACE, GLFW_KEY_R, GLFW_KEY_G, GLFW_KEY_C};

std::string label_of(int key) {
    static const std::map<int, std::string> unprintable{
        {GLFW_KEY_SPACE, "Space"},      {GLFW_KEY_BACKSPACE, "Backspace"},
        {GLFW_KEY_LEFT_SHIFT, "Shift"}, {GLFW_KEY_UP, "↑"},
        {GLFW_KEY_DOWN, "↓"},           {GLFW_KEY_LEFT, "←"},
        {GLFW_KEY_RIGHT, "→"}};
    if (const auto known = unprintable.find(key); known != unprintable.end()) return known->second;
    const char* printed = glfwGetKeyName(key, 0);
    std::string label = printed != nullptr ? printed : std::string(1, static_cast<char>(key));
    if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') label[0] += 'A' - 'a';
    return label;
}

} // namespace

std::optional<game::Control> control_of(int key) {
    const auto* found =
        std::ranges::find(control_keys, key == GLFW_KEY_RIGHT_SHIFT ? GLFW_KEY_LEFT_SHIFT : key);
    if (found == control_keys.end()) return std::nullopt;
    return static_cast<game::Control>(found - control_keys.begin());
}

std::optional<game::Command> command_of(int key) {
    if (const auto* found = std::ranges::find(press_keys, key); found != press_keys.end())
        return static_cast<game::Press>(found - press_keys.begin());
    const int number = key - GLFW_KEY_1;
    if (number >= 0 && number < std::ssize(numbered_bodies()))
        return game::SelectBody{numbered_bodies()[number]};
    return std::nullopt;
}

const std::vector<std::string>& numbered_bodies() {
    static const std::vector<std::string> ids{"frisbee",  "spear",   "javelin", "putter",
                                              "midrange", "fairway", "driver"};
    return ids;
}

ui::KeyLabels key_labels() {
    ui::KeyLabels labels;
    std::ranges::transform(control_keys, labels.controls.begin(), label_of);
    std::ranges::transform(press_keys, labels.presses.begin(), label_of);
    return labels;
}

} // namespace updraft::app
