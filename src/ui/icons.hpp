// Small pictures, drawn from lines so that they are sharp at any scale.
#pragma once

#include <glm/vec2.hpp>
#include <imgui.h>

namespace updraft::ui {

// The first six are in the order of the menu's pages.
enum class Icon { Play, Book, Flag, Disc, Clock, Sliders, Menu, Close, Tick, Down, Left, Right };

void draw_icon(ImDrawList& canvas, Icon icon, const glm::vec2& middle, ImU32 ink);

} // namespace updraft::ui
