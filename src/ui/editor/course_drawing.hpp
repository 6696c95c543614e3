// Draws the course's lines and markers over the scene, through its camera.
#pragma once

#include "editor/commands.hpp"
#include "ui/context.hpp"
#include "ui/editor/editor_tools.hpp"

#include <imgui.h>

namespace updraft::ui {

// Of a rating's paths, in the order of Skill.
constexpr std::array<ImU32, 3> skill_inks{IM_COL32(255, 150, 110, 255), IM_COL32(255, 240, 140, 255),
                                          IM_COL32(130, 215, 255, 255)};

// Where a place on the ground is in the window. Empty if it is behind the camera.
std::optional<glm::vec2> point_on_screen(const Context& context, const glm::dvec2& place_m);

// `pointed` is the part under the mouse, and `pointed_m` the ground there.
void draw_course(const Context& context, const EditorTools& tools, const std::optional<editor::Part>& pointed,
                 const std::optional<glm::dvec2>& pointed_m);

// Such as "84 m, 3.2 m up".
std::string length_and_climb(const Context& context, const Hole& hole);

} // namespace updraft::ui
