#include "render/renderer.hpp"

#include "render/mark_pass.hpp"
#include "render/model_pass.hpp"
#include "render/sky_pass.hpp"
#include "render/terrain_pass.hpp"
#include "scene/palette.hpp"

#include <algorithm>
#include <span>

namespace updraft::render {
namespace {

// The block `Frame` of common.glsl.
struct FrameBlock {
    glm::mat4 to_clip;
    glm::vec4 sun_direction;
    glm::vec4 sun_colour;
    glm::vec4 sky_colour;
    glm::vec4 horizon_colour;
    glm::vec4 deep_water_colour;
    glm::vec2 wind_drift_m;
    float time_s;
    float visibility_m;
};

// A window's own samples are fixed when it opens; these can change with the quality.
struct SampledTarget {
    SampledTarget(const glm::ivec2& size, int samples) : size_px(size) {
        GLint most_samples = 0;
        glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
        const auto attach = [&](const Object<Kind::Renderbuffer>& storage, GLenum format, GLenum role) {
            glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(samples, most_samples), format, size.x,
                                             size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, storage.name());
        };
        attach(colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }

    glm::ivec2 size_px;
    Object<Kind::Framebuffer> framebuffer;
    Object<Kind::Renderbuffer> colour;
    Object<Kind::Renderbuffer> depth;
};

// Sets the depth there to the nearest, so that nothing is shaded.
void skip_pixels(const glm::vec4& part, const glm::ivec2& size_px) {
    const glm::ivec4 edges = part * glm::vec4(size_px, size_px);
    if (edges.z <= edges.x || edges.w <= edges.y) return;
    glEnable(GL_SCISSOR_TEST);
    glScissor(edges.x, size_px.y - edges.w, edges.z - edges.x, edges.w - edges.y);
    const float nearest = 0;
    glClearBufferfv(GL_DEPTH, 0, &nearest);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace

struct Renderer::Passes {
    explicit Passes(const scene::Quality& quality) : level(quality.level), terrain(quality) {}

    scene::QualityLevel level;
    TerrainPass terrain;
    ModelPass models;
    SkyPass sky;
    MarkPass marks;
    Buffer frame;
    std::optional<SampledTarget> target;
};

Renderer::Renderer(driver::Loader loader) {
    driver::load(loader);
    device_ = driver::device_name();
}

Renderer::~Renderer() = default;

void Renderer::release() { passes_.reset(); }

void Renderer::prepare(const scene::Quality& quality) {
    if (!passes_ || passes_->level != quality.level) passes_ = std::make_unique<Passes>(quality);
}

void Renderer::draw(const scene::Scene& scene) {
    prepare(scene.quality);
    const glm::ivec2& size_px = scene.camera.size_px();
    std::optional<SampledTarget>& target = passes_->target;
    if (scene.quality.samples > 0 && (!target || target->size_px != size_px))
        target.emplace(size_px, scene.quality.samples);
    glBindFramebuffer(GL_FRAMEBUFFER, target ? target->framebuffer.name() : 0);

    const std::vector<FrameBlock> block{{scene.camera.to_clip(),
                                         {scene::sun_direction(scene.landscape->world()), 0},
                                         {scene::sun_colour, 0},
                                         {scene::sky_colour, 0},
                                         {scene::horizon_colour, 0},
                                         {scene::deep_water_colour, 0},
                                         scene.wind_drift_m,
                                         static_cast<float>(scene.time_s),
                                         static_cast<float>(scene.landscape->visibility_m())}};
    fill_buffer(GL_UNIFORM_BUFFER, passes_->frame, block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, frame_block_binding, passes_->frame.name());

    glViewport(0, 0, size_px.x, size_px.y);
    glClearColor(scene::horizon_colour.r, scene::horizon_colour.g, scene::horizon_colour.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    skip_pixels(scene.covered, size_px);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    // The near ground has many pixels and few vertices. A software renderer's threads can fill it while
    // this one works through the vertices of the rest.
    const std::span patches(scene.patches);
    const auto near_count =
        std::ranges::upper_bound(patches, 25.0, {}, &scene::PlacedPatch::distance_m) - patches.begin();
    passes_->terrain.draw_ground(scene, patches.first(near_count));
    glFlush();
    // Cheap pixels first, so that they hide the dear ones.
    passes_->models.draw(scene);
    passes_->terrain.draw_ground(scene, patches.subspan(near_count));
    glDepthMask(GL_FALSE);
    passes_->sky.draw();

    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    passes_->terrain.draw_water(scene);
    passes_->marks.draw(scene);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);

    if (!target) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size_px.x, size_px.y, 0, 0, size_px.x, size_px.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Renderer::use_nearest_texel(std::uintptr_t texture) {
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(texture));
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
}

Image Renderer::read_frame(const glm::ivec2& size_px) {
    Image image(size_px.x, size_px.y);
    glReadPixels(0, 0, size_px.x, size_px.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // OpenGL's rows run from the bottom.
    for (int y = 0; y < size_px.y / 2; ++y)
        std::swap_ranges(&image.at(0, y), &image.at(0, y + 1), &image.at(0, size_px.y - 1 - y));
    for (glm::u8vec4& pixel : image.pixels) pixel.a = 255;
    return image;
}

void Renderer::wait_until_drawn() { glFinish(); }

int Renderer::take_error_count() {
    // A lost context reports an error for ever.
    constexpr int most = 16;
    int count = 0;
    while (driver::is_asked_for_errors() && count < most && glGetError() != GL_NO_ERROR) ++count;
    return count;
}

} // namespace updraft::render
