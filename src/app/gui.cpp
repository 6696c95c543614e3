#include "app/gui.hpp"

#include "render/renderer.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <bit>

namespace updraft::app {

Gui::Gui(const Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::is_typing() { return ImGui::GetIO().WantTextInput; }

bool Gui::uses_mouse() { return ImGui::IsAnyItemActive() && !is_typing(); }

bool Gui::is_under_mouse() { return ImGui::GetIO().WantCaptureMouse; }

void Gui::ignore_mouse(bool ignore) {
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = ignore ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
}

// ImGui 1.86 sees keys once a frame, and would lose one that goes down and up within a slow frame.
void Gui::pass_on_keys() {
    while (!key_events_.empty()) {
        const KeyEvent event = key_events_.front();
        key_events_.pop_front();
        if (event.character != 0) {
            ImGui_ImplGlfw_CharCallback(window_.handle(), event.character);
            continue;
        }
        ImGui_ImplGlfw_KeyCallback(window_.handle(), event.key, event.scancode, event.action,
                                   event.modifiers);
        const bool edits = event.key >= GLFW_KEY_ESCAPE || (event.modifiers & GLFW_MOD_CONTROL) != 0;
        if (edits && event.action == GLFW_PRESS) return;
    }
}

void Gui::begin_frame() {
    if (const ui::DisplayScale scale = window_.display_scale(); scale != scale_) {
        ui::apply_theme(scale);
        if (scale_) ImGui_ImplOpenGL3_DestroyDeviceObjects();
        ImGui_ImplOpenGL3_CreateDeviceObjects();
        render::Renderer::use_nearest_texel(std::bit_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID));
        scale_ = scale;
    }
    pass_on_keys();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace updraft::app
