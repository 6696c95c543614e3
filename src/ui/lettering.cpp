#include "ui/lettering.hpp"

#include "ui/views.hpp"

#include <algorithm>
#include <utility>

namespace updraft::ui {
namespace {

// Dear ImGui also breaks a line after a full stop, which splits a number. This leaves it only the words that
// are too long for any line.
std::string broken_at_spaces(std::string words, float width) {
    std::size_t line = 0;
    for (std::size_t space = words.find(' '); space != std::string::npos;
         space = words.find(' ', space + 1)) {
        const std::size_t word_end = std::min(words.find(' ', space + 1), words.size());
        if (ImGui::CalcTextSize(words.data() + line, words.data() + word_end).x < width) continue;
        words[space] = '\n';
        line = space + 1;
    }
    return words;
}

} // namespace

TextBox::TextBox(std::string words, float most_width)
    : words_(std::move(words)), wrap_(std::min(most_width, scaled(620)) - 2 * margin_.x) {
    words_ = broken_at_spaces(words_, wrap_);
    size_ = to_glm(ImGui::CalcTextSize(words_.c_str(), nullptr, false, wrap_)) + 2.0F * margin_;
}

void TextBox::draw(ImDrawList& canvas, const Column& column, ImU32 ink, ImU32 ground) const {
    const float centred = (ImGui::GetIO().DisplaySize.x - size_.x) / 2;
    const glm::vec2 corner =
        glm::round(glm::vec2(std::max(std::min(centred, column.right - size_.x), column.left), column.top));
    canvas.AddRectFilled(to_imgui(corner), to_imgui(corner + size_), ground, scaled(9));
    canvas.AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(corner + margin_), ink, words_.c_str(),
                   nullptr, wrap_);
}

void text(const std::string& words, ImU32 colour, Font font) {
    push_font(font);
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void help_on_hover(std::string_view help) {
    if (!help.empty() && !display().is_touched && ImGui::IsItemHovered())
        ImGui::SetTooltip("%s", std::string(help).c_str());
}

void place_text(ImDrawList& canvas, const glm::vec2& point, const glm::vec2& anchor, const std::string& words,
                ImU32 colour) {
    const glm::vec2 size = to_glm(ImGui::CalcTextSize(words.c_str()));
    canvas.AddText(to_imgui(glm::round(point - anchor * size)), colour, words.c_str());
}

void small_text(const glm::vec2& point, const glm::vec2& anchor, const std::string& words, ImU32 colour) {
    push_font(Font::Small);
    place_text(*ImGui::GetWindowDrawList(), point, anchor, words, colour);
    ImGui::PopFont();
}

void draw_row(const screens::Text& row) {
    push_font(row.font);
    if (row.is_centred)
        ImGui::SetCursorPosX(
            std::max((ImGui::GetWindowWidth() - ImGui::CalcTextSize(row.words.c_str()).x) / 2,
                     ImGui::GetCursorPosX()));
    ImGui::PushTextWrapPos(0);
    text(broken_at_spaces(row.words, ImGui::GetContentRegionAvail().x), row.ink, row.font);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
}

} // namespace updraft::ui
