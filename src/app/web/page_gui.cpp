// Dear ImGui's platform back end for the page.
#include "app/gui.hpp"
#include "app/web/page.hpp"
#include "app/web/page_window.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <utility>

namespace updraft::app {
namespace {

// The keys that edit a field.
constexpr std::array<std::pair<ImGuiKey, int>, 15> editing_keys{{{ImGuiKey_Tab, GLFW_KEY_TAB},
                                                                 {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                                                 {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                                                 {ImGuiKey_Home, GLFW_KEY_HOME},
                                                                 {ImGuiKey_End, GLFW_KEY_END},
                                                                 {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                                                 {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                                                 {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                                                 {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                                                 {ImGuiKey_A, GLFW_KEY_A},
                                                                 {ImGuiKey_C, GLFW_KEY_C},
                                                                 {ImGuiKey_V, GLFW_KEY_V},
                                                                 {ImGuiKey_X, GLFW_KEY_X},
                                                                 {ImGuiKey_Y, GLFW_KEY_Y},
                                                                 {ImGuiKey_Z, GLFW_KEY_Z}}};

} // namespace

void PageWindow::start_gui() {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    for (const auto& [gui_key, key] : editing_keys) io.KeyMap[gui_key] = key;
#endif
    // The page sends a Mac's Command key as Control.
    io.ConfigMacOSXBehaviors = false;
    io.ClipboardUserData = &clipboard_;
    io.GetClipboardTextFn = [](void* clipboard) { return static_cast<std::string*>(clipboard)->c_str(); };
    io.SetClipboardTextFn = [](void* /*clipboard*/, const char* text) {
        call_page("copy", {{"text", text}});
    };
}

void PageWindow::begin_gui_frame() {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = ui::to_imgui(size_px_);
    const double now_s =
        std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    // A browser's clock is coarse, and ImGui refuses a frame of no length.
    io.DeltaTime = static_cast<float>(std::clamp(now_s - std::exchange(gui_time_s_, now_s), 1e-3, 1.0));
    std::optional<ui::TypedField> field;
    if (Gui::is_typing()) field = ui::typed_field().value_or(ui::TypedField());
    if (std::exchange(typed_field_, field) != field)
        call_page("setTyping", field ? Json{{"label", field->label}, {"value", field->value}} : Json());
}

void PageWindow::send_key_to_gui(const KeyEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    const bool is_down = event.action != GLFW_RELEASE;
    const bool has_control = (event.modifiers & GLFW_MOD_CONTROL) != 0;
    const bool has_shift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
#if IMGUI_VERSION_NUM < 18700
    io.KeyCtrl = has_control;
    io.KeyShift = has_shift;
    io.KeysDown[event.key] = is_down;
#else
    io.AddKeyEvent(ImGuiMod_Ctrl, has_control);
    io.AddKeyEvent(ImGuiMod_Shift, has_shift);
    for (const auto& [gui_key, key] : editing_keys)
        if (key == event.key) io.AddKeyEvent(gui_key, is_down);
#endif
}

} // namespace updraft::app
