// The course's lines and markers, as they lie over the scene when it is seen through the last frame's camera.
#pragma once

#include "editor/commands.hpp"
#include "session/activities/editor/editor_tools.hpp"
#include "session/panels/form.hpp"

#include <array>
#include <optional>
#include <string>

namespace updraft::session {

// A rating's paths have these colours, in the order of Skill.
constexpr std::array skill_inks{screens::rgb(255, 150, 110), screens::rgb(255, 240, 140),
                                screens::rgb(130, 215, 255)};

// Returns where a place on the ground is, as a share of the window, or nothing if it is behind the camera.
std::optional<glm::vec2> share_of_window(const Form& form, const glm::dvec2& place_m);

// `pointed` is the part under the mouse, and `pointed_m` is the ground there.
screens::Drawing course_drawing(const Form& form, const EditorTools& tools,
                                const std::optional<editor::Part>& pointed,
                                const std::optional<glm::dvec2>& pointed_m);

// Describes a hole, as in "84 m, 3.2 m up".
std::string length_and_climb(const Form& form, const Hole& hole);

} // namespace updraft::session
