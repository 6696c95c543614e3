// Where the overlay's controls are, by name, for --log-widgets.
#pragma once

#include <glm/vec2.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace updraft::ui {

struct NamedWidget {
    std::string name;
    glm::ivec2 centre; // This is measured from the window's top left corner.

    bool operator==(const NamedWidget&) const = default;
};

// From now on, name_widget adds to this list, which must outlive the overlay.
void collect_widget_names(std::vector<NamedWidget>& widgets);
// Names the control that was just drawn, if it can be seen and used. `part` follows the name, after a space.
void name_widget(std::string_view name, std::string_view part = "");
// Names a control that is not one of ImGui's.
void name_place(std::string_view name, const glm::vec2& centre);

} // namespace updraft::ui
