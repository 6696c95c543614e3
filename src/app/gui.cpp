#include "app/gui.hpp"

#include "render/renderer.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <utility>

namespace updraft::app {

Gui::Gui(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 18700
    // Events are already spread over frames when they get here.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
    window.start_gui();
}

Gui::~Gui() {
    release_graphics();
    window_.stop_gui();
    ImGui::DestroyContext();
}

void Gui::move_cursor(const std::optional<glm::dvec2>& cursor) {
    // A drag goes on outside the window.
    if (cursor == cursor_ || (!cursor && is_left_down_)) return;
    cursor_ = cursor;
    has_unseen_move_ = true;
}

void Gui::set_left_button(bool is_down) {
    if (std::exchange(is_left_down_, is_down) != is_down) has_unseen_change_ = true;
}

void Gui::send_key(const KeyEvent& event) {
    window_.send_key_to_gui(event);
    const bool edits = event.key >= GLFW_KEY_ESCAPE || (event.modifiers & GLFW_MOD_CONTROL) != 0;
    if (edits && event.action != GLFW_REPEAT && is_typing()) has_unseen_change_ = true;
}

void Gui::send_character(unsigned character) { ImGui::GetIO().AddInputCharacter(character); }

void Gui::scroll(const glm::dvec2& notches) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.AddMouseWheelEvent(static_cast<float>(notches.x), static_cast<float>(notches.y));
#else
    io.MouseWheelH += static_cast<float>(notches.x);
    io.MouseWheel += static_cast<float>(notches.y);
#endif
}

double Gui::notch_length() { return 5 * ImGui::GetFontSize(); }

bool Gui::covers(const glm::dvec2& place) {
    const auto takes_it = [&](const ImGuiWindow* window) {
        return window->Active && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
               ((window->Flags & ImGuiWindowFlags_Popup) != 0 ||
                window->OuterRectClipped.Contains(ui::to_imgui(place)));
    };
    return is_typing() || std::ranges::any_of(ImGui::GetCurrentContext()->Windows, takes_it);
}

void Gui::release_graphics() {
    if (std::exchange(scale_, std::nullopt)) ImGui_ImplOpenGL3_Shutdown();
}

// WantTextInput alone stays true for two frames after a field is left, and would swallow the next keys.
bool Gui::is_typing() { return ImGui::GetIO().WantTextInput && ImGui::IsAnyItemActive(); }

void Gui::end_typing() { ImGui::ClearActiveID(); }

bool Gui::close_popup() {
    if (ImGui::GetCurrentContext()->OpenPopupStack.empty()) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

bool Gui::uses_mouse() { return ImGui::IsAnyItemActive() && !is_typing(); }

bool Gui::is_under_mouse() { return ImGui::GetIO().WantCaptureMouse; }

void Gui::ignore_mouse(bool ignore) {
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = ignore ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
}

// The back end has just read the mouse as it is now, which is ahead of the events that were handed over.
void Gui::pass_on_mouse() const {
    ImGuiIO& io = ImGui::GetIO();
    // Each press and each release takes a frame, so in slow frames a double click takes longer.
    io.MouseDoubleClickTime = 0.3F + 3 * io.DeltaTime;
    const glm::vec2 cursor = cursor_ ? glm::vec2(*cursor_) : glm::vec2(-FLT_MAX);
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(cursor.x, cursor.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, is_left_down_);
#else
    io.MousePos = {cursor.x, cursor.y};
    io.MouseDown[ImGuiMouseButton_Left] = is_left_down_;
#endif
}

void Gui::use_scale(const ui::DisplayScale& scale) {
#if IMGUI_VERSION_NUM < 19200
    // New fonts need a new texture. The whole back end starts again, or it would remember its old buffers'
    // sizes.
    release_graphics();
#endif
    if (!std::exchange(scale_, scale)) {
        const std::string_view preamble = render::driver::shader_preamble();
        ImGui_ImplOpenGL3_Init(std::string(preamble.substr(0, preamble.find('\n'))).c_str());
    }
    ui::apply_theme(scale);
    // From 1.92 on, ImGui makes its own textures as it needs them.
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    render::Renderer::use_nearest_texel(std::bit_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID));
#endif
}

void Gui::prepare_graphics() {
    if (const ui::DisplayScale scale = window_.display_scale(); scale != scale_ || ui::lacks_letters())
        use_scale(scale);
    ImGui_ImplOpenGL3_NewFrame();
}

void Gui::begin_frame() {
    window_.begin_gui_frame();
    pass_on_mouse();
    ImGui::NewFrame();
    has_unseen_move_ = has_unseen_change_ = false;
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace updraft::app
