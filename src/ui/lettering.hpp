// Text that is only read.
#pragma once

#include "ui/theme.hpp"

#include <string>
#include <string_view>

namespace updraft::ui {

// A column is a free part of the window, from its top downward.
struct Column {
    float left;
    float right;
    float top;
};

// A text box holds wrapped words on a rounded ground, outside any window.
class TextBox {
public:
    TextBox(std::string words, float most_width);

    float height() const { return size_.y; }
    // Draws the box at the column's top, as near the window's middle as it allows.
    void draw(ImDrawList& canvas, const Column& column, ImU32 ink, ImU32 ground) const;
    // Draws the box with the middle of its bottom edge at the point.
    void draw_at(ImDrawList& canvas, const glm::vec2& foot, ImU32 ink, ImU32 ground) const {
        draw(canvas, {foot.x - size_.x / 2, foot.x + size_.x / 2, foot.y - size_.y}, ink, ground);
    }

private:
    std::string words_;
    glm::vec2 margin_{scaled(10), scaled(7)};
    float wrap_;
    glm::vec2 size_{};
};

void text(const std::string& words, ImU32 colour, Font font = Font::Plain);
void help_on_hover(std::string_view help);
// These two write anywhere. `anchor` is the part of the text, from 0 to 1, that lies at the point.
void place_text(ImDrawList& canvas, const glm::vec2& point, const glm::vec2& anchor, const std::string& words,
                ImU32 colour);
void small_text(const glm::vec2& point, const glm::vec2& anchor, const std::string& words,
                ImU32 colour = muted_colour);

} // namespace updraft::ui
