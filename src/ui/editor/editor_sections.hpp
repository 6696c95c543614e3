// The parts of the editor's panel.
#pragma once

#include "ui/context.hpp"
#include "ui/editor/editor_tools.hpp"

namespace updraft::ui {

// The tools, and the settings of the one in hand.
void tool_rows(const Context& context, EditorTools& tools);
// For the selected part, unless it is a whole hole.
void part_rows(const Context& context);
// For the selected hole, with its rating.
void hole_rows(const Context& context, std::size_t index);
// Returns the one that was clicked.
std::optional<std::size_t> hole_list(const Context& context);

} // namespace updraft::ui
