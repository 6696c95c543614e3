#include "render/renderer.hpp"

#include "render/frame_pass.hpp"

#include <algorithm>

namespace updraft::render {

struct Renderer::Resources {
    std::optional<FramePass> frame;
    Uploads<Image, Texture> overlay_pictures;
};

Renderer::Renderer(driver::Loader loader) : resources_(std::make_unique<Resources>()) {
    driver::load(loader);
    device_ = driver::device_name();
}

Renderer::~Renderer() = default;

void Renderer::release() { resources_ = std::make_unique<Resources>(); }

void Renderer::prepare(const scene::Quality& quality) {
    if (!resources_->frame || resources_->frame->level() != quality.level) resources_->frame.emplace(quality);
}

void Renderer::draw(const scene::Scene& scene, const glm::ivec2& window_px) {
    prepare(scene.quality);
    count_ = resources_->frame.value().draw(scene, window_px);
}

std::uintptr_t Renderer::texture_of(const std::shared_ptr<const Image>& picture) {
    resources_->overlay_pictures.drop_unused();
    return resources_->overlay_pictures.of(picture, Sampling()).name();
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
