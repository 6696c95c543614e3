#include "render/targets.hpp"

#include <algorithm>

namespace updraft::render {
namespace {

void attach_storage(const Object<Kind::Renderbuffer>& storage, GLenum role, const glm::ivec2& size_px,
                    int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                     role == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT24 : GL_RGBA8, size_px.x,
                                     size_px.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, storage.name());
}

} // namespace

SampledTarget::SampledTarget(const glm::ivec2& size, int samples) : size_px(size) {
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    attach_storage(colour, GL_COLOR_ATTACHMENT0, size, std::min(samples, most_samples));
    attach_storage(depth, GL_DEPTH_ATTACHMENT, size, std::min(samples, most_samples));
}

TextureTarget::TextureTarget(const glm::ivec2& size, bool is_depth) : size_px(size), texture(size, is_depth) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture.name(), 0);
    if (is_depth) {
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    } else {
        attach_storage(depth.emplace(), GL_DEPTH_ATTACHMENT, size, 0);
    }
}

} // namespace updraft::render
