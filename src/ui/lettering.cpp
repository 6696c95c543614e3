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

Paragraph::Paragraph(std::string words, float most_width, Font font)
    : words_(std::move(words)), wrap_(std::max(most_width, scaled(20))), font_(font) {
    push_font(font);
    words_ = broken_at_spaces(words_, wrap_);
    size_ = to_glm(ImGui::CalcTextSize(words_.c_str(), nullptr, false, wrap_));
    ImGui::PopFont();
}

void Paragraph::draw(ImDrawList& canvas, const glm::vec2& corner, ImU32 ink) const {
    ask_for_letters(words_);
    push_font(font_);
    canvas.AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(glm::round(corner)),
                   ImGui::GetColorU32(ink), words_.c_str(), nullptr, wrap_);
    ImGui::PopFont();
}

Rect Paragraph::draw_boxed(ImDrawList& canvas, const glm::vec2& point, const glm::vec2& anchor, ImU32 ink,
                           ImU32 ground) const {
    const glm::vec2 size = size_ + 2.0F * box_margin();
    const glm::vec2 corner = glm::round(point - anchor * size);
    fill(canvas, {corner, corner + size}, ground, scaled(9));
    draw(canvas, corner + box_margin(), ink);
    return {corner, corner + size};
}

float text_width(const std::string& words, Font font) {
    push_font(font);
    const float width = ImGui::CalcTextSize(words.c_str()).x;
    ImGui::PopFont();
    return width;
}

std::string shortened(std::string words, float width, Font font) {
    if (text_width(words, font) <= width + 1) return words;
    const float room = width - text_width("…", font);
    push_font(font);
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, words.c_str(), nullptr, &end);
    ImGui::PopFont();
    words.resize(static_cast<std::size_t>(end - words.c_str()));
    return words + "…";
}

void text(const std::string& words, ImU32 colour, Font font) {
    ask_for_letters(words);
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
                ImU32 colour, Font font) {
    ask_for_letters(words);
    push_font(font);
    const glm::vec2 size = to_glm(ImGui::CalcTextSize(words.c_str()));
    canvas.AddText(ImGui::GetFont(), ImGui::GetFontSize(), to_imgui(glm::round(point - anchor * size)),
                   ImGui::GetColorU32(colour), words.c_str());
    ImGui::PopFont();
}

void draw_row(const screens::Text& row) {
    const float width = ImGui::GetContentRegionAvail().x;
    const Paragraph paragraph(row.words, width, row.font);
    const float indent = row.is_centred ? (width - paragraph.size().x) / 2 : 0;
    paragraph.draw(*ImGui::GetWindowDrawList(), to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(indent, 0),
                   row.ink);
    ImGui::Dummy(to_imgui(paragraph.size()));
}

} // namespace updraft::ui
