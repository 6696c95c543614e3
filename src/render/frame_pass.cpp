#include "render/frame_pass.hpp"

#include "scene/palette.hpp"

#include <algorithm>
#include <span>

namespace updraft::render {
namespace {

// This mirrors the uniform block `Frame` in common.glsl.
struct FrameBlock {
    glm::mat4 to_clip;
    glm::mat4 to_near_shadow;
    glm::mat4 to_far_shadow;
    glm::vec4 shadow_texel;
    glm::vec4 sun_direction;
    glm::vec4 sun_colour;
    glm::vec4 sky_colour;
    glm::vec4 horizon_colour;
    glm::vec4 deep_water_colour;
    glm::vec2 wind_drift_m;
    float time_s;
    float visibility_m;
};

glm::vec3 haze_colour(const scene::Scene& scene) {
    return scene::horizon_colour *
           scene::tint_at(scene.landscape->world().def().look.sun_elevation_deg, scene::low_horizon_tint);
}

FrameBlock block_for(const scene::Scene& scene, const glm::mat4& to_clip) {
    const scene::Light& light = scene.quality.is_fine() ? scene::linear_light : scene::displayed_light;
    const double elevation_deg = scene.landscape->world().def().look.sun_elevation_deg;
    FrameBlock block{.to_clip = to_clip,
                     .sun_direction = {scene::sun_direction(scene.landscape->world()), 0},
                     .sun_colour = {light.sun * scene::tint_at(elevation_deg, scene::low_sun_tint), 0},
                     .sky_colour = {light.sky, 0},
                     .horizon_colour = {haze_colour(scene), 0},
                     .deep_water_colour = {scene::deep_water_colour, 0},
                     .wind_drift_m = scene.wind_drift_m,
                     .time_s = static_cast<float>(scene.time_s),
                     .visibility_m = static_cast<float>(scene.landscape->visibility_m())};
    if (scene.shadows.empty()) return block;
    const scene::ShadowView& nearer = scene.shadows.front();
    const scene::ShadowView& further = scene.shadows.back();
    block.to_near_shadow = nearer.to_clip;
    block.to_far_shadow = further.to_clip;
    block.shadow_texel = {nearer.texel_m, further.texel_m, 1.0 / scene.quality.shadow_px, 0};
    return block;
}

// Sets the depth of a part of the window to the nearest, so that nothing is shaded there.
void skip_pixels(const glm::vec4& part, const glm::ivec2& size_px) {
    const glm::ivec4 edges = part * glm::vec4(size_px, size_px);
    if (edges.z <= edges.x || edges.w <= edges.y) return;
    glEnable(GL_SCISSOR_TEST);
    glScissor(edges.x, size_px.y - edges.w, edges.z - edges.x, edges.w - edges.y);
    const float nearest = 0;
    glClearBufferfv(GL_DEPTH, 0, &nearest);
    glDisable(GL_SCISSOR_TEST);
}

// Copies the bound framebuffer's colours to another, which is then the bound one.
void move_picture_to(GLuint framebuffer, const glm::ivec2& from_px, const glm::ivec2& to_px) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, from_px.x, from_px.y, 0, 0, to_px.x, to_px.y, GL_COLOR_BUFFER_BIT,
                      from_px == to_px ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace

FramePass::FramePass(const scene::Quality& quality)
    : level_(quality.level), terrain_(quality), models_(quality) {}

void FramePass::begin(const scene::Scene& scene, GLuint framebuffer, const glm::ivec2& size_px,
                      const glm::mat4& to_clip) const {
    fill_buffer(GL_UNIFORM_BUFFER, block_, std::vector{block_for(scene, to_clip)}, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, frame_block_binding, block_.name());
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size_px.x, size_px.y);
    const glm::vec3 haze = haze_colour(scene);
    glClearColor(haze.r, haze.g, haze.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
}

void FramePass::draw_shadows(const scene::Scene& scene) {
    for (std::size_t i = 0; i < scene.shadows.size(); ++i) {
        if (i == shadows_.size()) shadows_.emplace_back(glm::ivec2(scene.quality.shadow_px), true);
        begin(scene, shadows_[i].framebuffer.name(), shadows_[i].size_px, scene.shadows[i].to_clip);
        models_.draw_depth(scene, scene.shadows[i].batches, count_);
    }
    for (std::size_t i = 0; i < shadows_.size(); ++i)
        shadows_[i].texture.bind(first_shadow_unit + static_cast<int>(i));
}

void FramePass::draw_reflection(const scene::Scene& scene, const scene::Reflection& reflection) {
    const glm::ivec2& size_px = reflection.camera.size_px();
    if (!mirror_ || mirror_->size_px != size_px) mirror_.emplace(size_px, false);
    begin(scene, mirror_->framebuffer.name(), size_px, reflection.to_clip);
    models_.draw(scene, reflection.batches, count_);
    terrain_.draw_ground(scene, reflection.patches, count_);
    sky_.draw(count_);
    mirror_->texture.bind(mirror_unit);
}

void FramePass::draw_view(const scene::Scene& scene) {
    skip_pixels(scene.covered, scene.camera.size_px());
    // The near ground has many pixels and few vertices. A software renderer's threads can fill it while
    // this one works through the vertices of the rest.
    const std::span patches(scene.patches);
    const auto near_count =
        std::ranges::upper_bound(patches, 25.0, {}, &scene::PlacedPatch::distance_m) - patches.begin();
    terrain_.draw_ground(scene, patches.first(near_count), count_);
    glFlush();
    // Cheap pixels are drawn first, so that they hide the expensive ones.
    models_.draw(scene, scene.batches, count_);
    terrain_.draw_ground(scene, patches.subspan(near_count), count_);
    glDepthMask(GL_FALSE);
    sky_.draw(count_);

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    terrain_.draw_water(scene, scene.reflection ? scene.reflection->to_clip : glm::mat4(1), count_);
    marks_.draw(scene, count_);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

DrawCount FramePass::draw(const scene::Scene& scene, const glm::ivec2& window_px) {
    count_ = {};
    models_.upload(scene);
    draw_shadows(scene);
    if (scene.reflection) draw_reflection(scene, *scene.reflection);

    const glm::ivec2& size_px = scene.camera.size_px();
    if (scene.quality.samples > 0 && (!sampled_ || sampled_->size_px != size_px))
        sampled_.emplace(size_px, scene.quality.samples);
    if (size_px == window_px)
        reduced_.reset();
    else if (!reduced_ || reduced_->size_px != size_px)
        reduced_.emplace(size_px, 0);
    const GLuint resolved = reduced_ ? reduced_->framebuffer.name() : 0;
    begin(scene, sampled_ ? sampled_->framebuffer.name() : resolved, size_px, scene.camera.to_clip());
    draw_view(scene);
    if (sampled_) move_picture_to(resolved, size_px, size_px);
    if (reduced_) move_picture_to(0, size_px, window_px);
    return count_;
}

} // namespace updraft::render
