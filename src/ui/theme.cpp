#include "ui/theme.hpp"

#include "screens/screen.hpp"

#include <array>
#include <cmath>
#include <filesystem>

namespace updraft::ui {
namespace {

constexpr float text_size = 16;

// From 1.92 on, ImGui draws its fonts at the display's density itself, and a font has no one size.
#if IMGUI_VERSION_NUM >= 19200
float font_scale(const DisplayScale& scale) { return scale.layout(); }
float size_of(const ImFont& font) { return font.LegacySize; }
#else
float font_scale(const DisplayScale& scale) { return scale.content; }
float size_of(const ImFont& font) { return font.FontSize * ImGui::GetIO().FontGlobalScale; }
#endif

void add_font(const char* file, float size_px) {
    // Key caps and file names need Latin, Greek, Cyrillic, punctuation and arrows.
    static constexpr std::array<ImWchar, 9> ranges{0x20,   0x17F,  0x370,  0x45F, 0x2010,
                                                   0x203A, 0x2190, 0x2193, 0};
    ImFontConfig config;
    config.SizePixels = std::round(size_px);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    std::error_code unknown;
    if (std::filesystem::exists(file, unknown))
        ImGui::GetIO().Fonts->AddFontFromFileTTF(file, config.SizePixels, &config, ranges.data());
    else
        ImGui::GetIO().Fonts->AddFontDefault(&config);
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> parts, ImU32 colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    set({ImGuiCol_Text}, text_colour);
    set({ImGuiCol_TextDisabled}, muted_colour);
    set({ImGuiCol_WindowBg}, card_colour);
    set({ImGuiCol_PopupBg}, IM_COL32(22, 31, 43, 250));
    set({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator},
        IM_COL32(255, 255, 255, 26));
    set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab},
        IM_COL32(255, 255, 255, 52));
    set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg},
        IM_COL32(255, 200, 74, 80));
    set({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark}, accent_colour);
    set({ImGuiCol_ScrollbarBg, ImGuiCol_Border}, 0);
#if IMGUI_VERSION_NUM >= 19280
    style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

} // namespace

void apply_theme(const DisplayScale& scale) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags = scale.is_touched ? io.ConfigFlags | ImGuiConfigFlags_IsTouchScreen
                                      : io.ConfigFlags & ~ImGuiConfigFlags_IsTouchScreen;
#if IMGUI_VERSION_NUM >= 19200
    io.Fonts->ClearFonts();
#else
    io.Fonts->Clear();
    io.FontGlobalScale = 1 / scale.pixels_per_unit;
#endif
    // The fonts are added in the order of Font.
    add_font(UPDRAFT_REGULAR_FONT, text_size * font_scale(scale));
    add_font(UPDRAFT_BOLD_FONT, text_size * font_scale(scale));
    add_font(UPDRAFT_BOLD_FONT, 30 * font_scale(scale));
    add_font(UPDRAFT_REGULAR_FONT, 13 * font_scale(scale));

    // The style starts afresh, so that the scale is applied only once.
    ImGuiStyle style;
    style.WindowRounding = 10;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 5;
    style.WindowBorderSize = style.PopupBorderSize = 0;
    style.WindowPadding = {screens::window_padding, 10};
    style.FramePadding = {7, scale.is_touched ? 8.0F : 3.0F};
    style.ItemSpacing = {6, 5};
    style.GrabMinSize = 9;
    style.ScrollbarSize = 10;
    style.AntiAliasedLinesUseTex = false;
    set_colours(style);
    style.ScaleAllSizes(scale.layout());
    ImGui::GetStyle() = style;
}

void push_font(Font chosen) {
    ImFont* font = ImGui::GetIO().Fonts->Fonts[static_cast<int>(chosen)];
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, size_of(*font));
#else
    ImGui::PushFont(font);
#endif
}

float scaled(float length) { return length * size_of(*ImGui::GetIO().Fonts->Fonts[0]) / text_size; }

glm::vec2 window_size() { return to_glm(ImGui::GetIO().DisplaySize); }

screens::Display display() {
    return {window_size() / scaled(1), (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0};
}

} // namespace updraft::ui
