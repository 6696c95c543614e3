// Drawing on a picture, with smooth edges. Places are in pixels from its top left.
#pragma once

#include "formats/image.hpp"

#include <glm/vec3.hpp>

#include <string_view>

namespace updraft::scene {

// Draws a line with round ends, or a dot if both ends are in one place.
void draw_stroke(const glm::dvec2& from, const glm::dvec2& to, double radius, const glm::vec4& colour,
                 Image& image);
// Draws digits and the letters of PAR, which is all that a tee's sign needs. Anything else is left blank.
void draw_lettering(std::string_view text, const glm::dvec2& top_left, double height, const glm::vec4& colour,
                    Image& image);

} // namespace updraft::scene
