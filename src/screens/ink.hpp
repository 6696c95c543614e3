// The colours and the fonts of the overlay.
#pragma once

#include "scene/palette.hpp"

#include <glm/common.hpp>

#include <cstdint>

namespace updraft::screens {

// Red is in the lowest byte and opacity in the highest, as Dear ImGui takes a colour.
using Ink = std::uint32_t;

constexpr Ink rgb(Ink red, Ink green, Ink blue, Ink opacity = 255) {
    return red | green << 8U | blue << 16U | opacity << 24U;
}
constexpr Ink with_opacity(Ink ink, Ink opacity) { return (ink & 0xFFFFFFU) | opacity << 24U; }
inline Ink to_ink(const glm::vec3& colour) {
    const glm::uvec3 bytes = glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F;
    return rgb(bytes.r, bytes.g, bytes.b);
}
// Returns a player's colour, made light enough to read on a card.
inline Ink player_ink(int player) {
    return to_ink(glm::mix(scene::player_colour(player), glm::vec3(1), 0.4F));
}

enum class Font { Plain, Bold, Large, Small, Heading };

constexpr Ink text_colour = rgb(240, 244, 248);
constexpr Ink muted_colour = rgb(168, 182, 196);
constexpr Ink accent_colour = rgb(255, 200, 74);
constexpr Ink dark_colour = rgb(20, 24, 30); // Words on the accent are written in this.
constexpr Ink card_colour = rgb(22, 33, 46, 215);
// Good and bad are blue and orange, which colour-blind players can tell apart.
constexpr Ink good_colour = rgb(48, 132, 214);
constexpr Ink bad_colour = rgb(200, 96, 24);
constexpr Ink error_colour = rgb(150, 36, 30, 235);

} // namespace updraft::screens
