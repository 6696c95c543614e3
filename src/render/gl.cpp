#include "render/gl.hpp"

#include "render/gl_driver.hpp"
#include "render/shrunk_picture.hpp"
#include "scene/quality.hpp"

#include <updraft/files.hpp>

#include <algorithm>
#include <array>

namespace updraft::render {
namespace {

GLint filter_of(const Sampling& sampling) {
    if (!sampling.blends_texels) return GL_NEAREST_MIPMAP_NEAREST;
    if (sampling.last_level == 0) return GL_LINEAR;
    return sampling.blends_levels ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
}

void fill_texture(const Image& image) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
}

void attach_storage(const Object<Kind::Renderbuffer>& storage, GLenum role, const glm::ivec2& size_px,
                    int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                     role == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT24 : GL_RGBA8, size_px.x,
                                     size_px.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, storage.name());
}

} // namespace

GLuint create_object(Kind kind) {
    if (kind == Kind::Program) return glCreateProgram();
    const std::array create{glGenBuffers, glGenVertexArrays, glGenTextures, glGenFramebuffers,
                            glGenRenderbuffers};
    GLuint name = 0;
    create.at(static_cast<std::size_t>(kind))(1, &name);
    return name;
}

void destroy_object(Kind kind, GLuint name) {
    const std::array destroy{glDeleteBuffers, glDeleteVertexArrays, glDeleteTextures, glDeleteFramebuffers,
                             glDeleteRenderbuffers};
    if (kind == Kind::Program)
        glDeleteProgram(name);
    else
        destroy.at(static_cast<std::size_t>(kind))(1, &name);
}

void set_attribute(GLuint location, int components, std::size_t stride, std::size_t offset, GLenum type) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), start);
}

Texture::Texture(const Image& image, const Sampling& sampling) {
    bind(0);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, sampling.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);

    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter_of(sampling));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling.blends_texels ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, sampling.last_level);
    // In software, anisotropy over grazing ground takes many seconds a frame.
    if (driver::has_anisotropy() && !scene::is_software(driver::device_name()))
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, sampling.anisotropy);
    GLint longest_side_px = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side_px);
    if (std::max(image.width, image.height) > longest_side_px)
        fill_texture(shrunk_picture(image, longest_side_px));
    else
        fill_texture(image);
    glGenerateMipmap(GL_TEXTURE_2D);
}

Texture::Texture(const glm::ivec2& size_px, bool is_depth) {
    bind(0);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    if (is_depth) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, is_depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, size_px.x, size_px.y, 0,
                 is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, is_depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE,
                 nullptr);
    // WebGL refuses to draw into a texture that a shader could also read.
    glBindTexture(GL_TEXTURE_2D, 0);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, object_.name());
}

Image shipped_texture(const char* name) { return read_image(asset_folder() / "textures" / name); }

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
