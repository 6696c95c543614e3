// Pictures that are drawn into, other than the window.
#pragma once

#include "render/gl.hpp"

#include <optional>

namespace updraft::render {

// A multisampled target. A window's samples are fixed when it opens, but these can change with the quality.
struct SampledTarget {
    SampledTarget(const glm::ivec2& size, int samples);

    glm::ivec2 size_px;
    Object<Kind::Framebuffer> framebuffer;
    Object<Kind::Renderbuffer> colour;
    Object<Kind::Renderbuffer> depth;
};

// A shadow map, or a picture with a depth buffer of its own.
struct TextureTarget {
    TextureTarget(const glm::ivec2& size, bool is_depth);

    glm::ivec2 size_px;
    Object<Kind::Framebuffer> framebuffer;
    Texture texture;
    std::optional<Object<Kind::Renderbuffer>> depth;
};

} // namespace updraft::render
