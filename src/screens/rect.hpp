// Rectangles of a window, measured from its top left.
#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vector_relational.hpp>

#include <span>

namespace updraft::screens {

struct Rect {
    glm::vec2 low{};
    glm::vec2 high{};

    glm::vec2 size() const { return high - low; }
    glm::vec2 middle() const { return (low + high) / 2.0F; }
    // Returns the place at these shares of the width and the height.
    glm::vec2 at(float across, float down) const { return glm::mix(low, high, glm::vec2(across, down)); }
    Rect grown(float margin) const { return {low - margin, high + margin}; }
    bool holds(const glm::vec2& place) const { return glm::clamp(place, low, high) == place; }
    bool overlaps(const Rect& other) const {
        return glm::all(glm::lessThan(low, other.high)) && glm::all(glm::lessThan(other.low, high));
    }
    bool operator==(const Rect&) const = default;
};

// Returns the best part of `whole` to see the world through that overlaps none of `taken`. It is large, not
// too thin, and holds the middle if it can.
Rect best_free_rect(const Rect& whole, std::span<const Rect> taken);

} // namespace updraft::screens
