#include "ui/theme.hpp"

#include "screens/screen.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>
#include <vector>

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

// Every letter of every script, at every size, would be slow to draw and too large for a phone's texture.
std::set<ImWchar> further_letters;
bool has_new_letters = false;

// Returns the first and the last letter of each range, and then 0. Dear ImGui keeps a pointer to them.
const ImWchar* letter_ranges() {
    static std::vector<ImWchar> ranges;
    ranges = {0x20, 0xFF, 0x2010, 0x203A, 0x2190, 0x2193};
    for (const ImWchar letter : further_letters) ranges.insert(ranges.end(), 2, letter);
    ranges.push_back(0);
    return ranges.data();
}

void add_font(const char* file, float size_px, const ImWchar* ranges) {
    ImFontConfig config;
    config.SizePixels = std::round(size_px);
    config.OversampleH = 1;
    config.PixelSnapH = true;
    std::error_code unknown;
    if (std::filesystem::exists(file, unknown))
        ImGui::GetIO().Fonts->AddFontFromFileTTF(file, config.SizePixels, &config, ranges);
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
    set({ImGuiCol_ScrollbarBg, ImGuiCol_Border}, 0);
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
    const ImWchar* ranges = letter_ranges();
    has_new_letters = false;
    add_font(UPDRAFT_REGULAR_FONT, text_size * font_scale(scale), ranges);
    add_font(UPDRAFT_BOLD_FONT, text_size * font_scale(scale), ranges);
    add_font(UPDRAFT_BOLD_FONT, 30 * font_scale(scale), ranges);
    add_font(UPDRAFT_REGULAR_FONT, 13 * font_scale(scale), ranges);
    add_font(UPDRAFT_BOLD_FONT, 21 * font_scale(scale), ranges);

    // The style starts afresh, so that the scale is applied only once.
    ImGuiStyle style;
    style.WindowRounding = 10;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 5;
    style.WindowBorderSize = style.PopupBorderSize = 0;
    style.WindowPadding = {screens::window_padding, 10};
    style.FramePadding = {7, scale.is_touched ? (finger_size - text_size) / 2 : 4};
    style.ItemSpacing = {6, 5};
    style.ScrollbarSize = scale.is_touched ? 5 : 10;
    style.AntiAliasedLinesUseTex = false;
    set_colours(style);
    style.ScaleAllSizes(scale.layout());
    // Sizes are rounded down as they are scaled, and a finger's target must not shrink.
    if (scale.is_touched)
        style.FramePadding.y = std::ceil((finger_size - text_size) / 2 * scale.layout() + 0.5F);
    ImGui::GetStyle() = style;
}

void ask_for_letters(std::string_view words) {
    for (const char* next = words.data(); next < words.data() + words.size();) {
        unsigned letter = 0;
        next += std::max(ImTextCharFromUtf8(&letter, next, words.data() + words.size()), 1);
        const bool is_usual = letter <= 0xFF || (letter >= 0x2010 && letter <= 0x203A) ||
                              (letter >= 0x2190 && letter <= 0x2193);
        if (!is_usual && letter <= IM_UNICODE_CODEPOINT_MAX)
            has_new_letters |= further_letters.insert(static_cast<ImWchar>(letter)).second;
    }
}

bool lacks_letters() { return has_new_letters; }

void push_font(Font chosen) {
    ImFont* font = ImGui::GetIO().Fonts->Fonts[static_cast<int>(chosen)];
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, size_of(*font));
#else
    ImGui::PushFont(font);
#endif
}

float scaled(float length) { return length * size_of(*ImGui::GetIO().Fonts->Fonts[0]) / text_size; }

float control_height() { return ImGui::GetFrameHeight(); }

glm::vec2 window_size() { return to_glm(ImGui::GetIO().DisplaySize); }

screens::Display display() {
    return {window_size() / scaled(1), (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0};
}

} // namespace updraft::ui
