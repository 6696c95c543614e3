// Text that is only read. It is all drawn here, and never as Dear ImGui's labels, which end at "##".
#pragma once

#include "ui/theme.hpp"

#include <string>
#include <string_view>

namespace updraft::ui {

// A paragraph holds words that are wrapped to a width.
class Paragraph {
public:
    Paragraph(std::string words, float most_width, Font font = Font::Plain);

    const glm::vec2& size() const { return size_; }
    void draw(ImDrawList& canvas, const glm::vec2& corner, ImU32 ink) const;
    // Draws the words on a rounded ground, with its `anchor`, from 0 to 1, at the point. Returns that ground.
    Rect draw_boxed(ImDrawList& canvas, const glm::vec2& point, const glm::vec2& anchor, ImU32 ink,
                    ImU32 ground) const;

    static glm::vec2 box_margin() { return scaled({10, 7}); }

private:
    std::string words_;
    float wrap_;
    Font font_;
    glm::vec2 size_{};
};

float text_width(const std::string& words, Font font = Font::Plain);
// Returns the words, with an ellipsis in place of what would not fit in the width.
std::string shortened(std::string words, float width, Font font = Font::Plain);

void text(const std::string& words, ImU32 colour, Font font = Font::Plain);
void help_on_hover(std::string_view help);
// These write anywhere. `anchor` is the part of the text, from 0 to 1, that lies at the point.
void place_text(ImDrawList& canvas, const glm::vec2& point, const glm::vec2& anchor, const std::string& words,
                ImU32 colour, Font font = Font::Plain);
inline void small_text(const glm::vec2& point, const glm::vec2& anchor, const std::string& words,
                       ImU32 colour = muted_colour) {
    place_text(*ImGui::GetWindowDrawList(), point, anchor, words, colour, Font::Small);
}

inline void fill(ImDrawList& canvas, const Rect& rect, ImU32 colour, float rounding = 0) {
    canvas.AddRectFilled(to_imgui(rect.low), to_imgui(rect.high), ImGui::GetColorU32(colour), rounding);
}

} // namespace updraft::ui
