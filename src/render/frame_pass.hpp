// One frame at one quality: the shadow maps, the water's reflection, and then the view itself.
#pragma once

#include "render/gl.hpp"
#include "render/mark_pass.hpp"
#include "render/model_pass.hpp"
#include "render/sky_pass.hpp"
#include "render/terrain_pass.hpp"

namespace updraft::render {

class FramePass {
public:
    explicit FramePass(const scene::Quality& quality);

    scene::QualityLevel level() const { return level_; }
    // Draws the scene into the window.
    DrawCount draw(const scene::Scene& scene, const glm::ivec2& window_px);

private:
    // Clears the framebuffer, and tells the shaders of the view.
    void begin(const scene::Scene& scene, GLuint framebuffer, const glm::ivec2& size_px,
               const glm::mat4& to_clip) const;
    void draw_shadows(const scene::Scene& scene);
    void draw_reflection(const scene::Scene& scene, const scene::Reflection& reflection);
    void draw_view(const scene::Scene& scene);

    scene::QualityLevel level_;
    TerrainPass terrain_;
    ModelPass models_;
    SkyPass sky_;
    MarkPass marks_;
    Buffer block_;
    std::vector<TextureTarget> shadows_;
    std::optional<TextureTarget> mirror_;
    std::optional<SampledTarget> sampled_;
    // Samples cannot be resolved and scaled in one copy, so a scene that is to be scaled up passes through
    // this.
    std::optional<SampledTarget> reduced_;
    DrawCount count_;
};

} // namespace updraft::render
