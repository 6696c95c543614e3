#pragma once

#include "ui/context.hpp"

namespace updraft::ui {

// The advisor's heat map, with its axes and its scale. A click loads the throw under the mouse.
void heat_map_view(const Context& context);

} // namespace updraft::ui
