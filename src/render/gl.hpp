// Typed, move-only OpenGL objects.
#pragma once

// The build names the header: glad's, or that of OpenGL ES in a browser.
#include UPDRAFT_GL_HEADER

#include "formats/image.hpp"

#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace updraft::render {

// The tables in `create_object` and `destroy_object` follow this order.
enum class Kind { Buffer, VertexArray, Texture, Framebuffer, Renderbuffer, Program };

GLuint create_object(Kind kind);
void destroy_object(Kind kind, GLuint name);

template <Kind ObjectKind>
class Object {
public:
    Object() : name_(create_object(ObjectKind)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { destroy_object(ObjectKind, name_); }

    GLuint name() const { return name_; }

private:
    GLuint name_;
};

using Buffer = Object<Kind::Buffer>;
using VertexArray = Object<Kind::VertexArray>;

template <class Item>
void fill_buffer(GLenum target, const Buffer& buffer, const std::vector<Item>& items, GLenum usage) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), usage);
}

// Describes one attribute of the bound array, from the bound buffer. Bytes are read as 0 to 1.
void set_attribute(GLuint location, int components, std::size_t stride, std::size_t offset,
                   GLenum type = GL_FLOAT);

struct Sampling {
    bool repeats = false;
    // Blending two mip levels hides the step between them, and doubles the cost in software.
    bool blends_levels = true;
    // A fine grain looks much the same without blending, and costs half as much.
    bool blends_texels = true;
    float anisotropy = 1;
    int last_level = 1000;
};

class Texture {
public:
    Texture(const Image& image, const Sampling& sampling);

    // Makes a texture to draw into. A depth texture is sampled by comparison, as a shadow map is.
    Texture(const glm::ivec2& size_px, bool is_depth);

    void bind(int unit) const;
    GLuint name() const { return object_.name(); }

private:
    Object<Kind::Texture> object_;
};

// Holds the GPU's copy of each shared, immutable thing, for as long as the thing lives.
template <class Source, class Copy>
class Uploads {
public:
    template <class... Arguments>
    const Copy& of(const std::shared_ptr<const Source>& source, const Arguments&... arguments) {
        const auto known = copies_.find(source);
        return known != copies_.end() ? known->second
                                      : copies_.try_emplace(source, *source, arguments...).first->second;
    }

    void drop_unused() {
        std::erase_if(copies_, [](const auto& entry) { return entry.first.expired(); });
    }

private:
    std::map<std::weak_ptr<const Source>, Copy, std::owner_less<>> copies_;
};

Image shipped_texture(const char* name);

// This target may be multisampled. A window's samples are fixed when it opens, but these can change with the
// quality.
struct SampledTarget {
    SampledTarget(const glm::ivec2& size, int samples);

    glm::ivec2 size_px;
    Object<Kind::Framebuffer> framebuffer;
    Object<Kind::Renderbuffer> colour;
    Object<Kind::Renderbuffer> depth;
};

// This target is a shadow map, or a picture with a depth buffer of its own.
struct TextureTarget {
    TextureTarget(const glm::ivec2& size, bool is_depth);

    glm::ivec2 size_px;
    Object<Kind::Framebuffer> framebuffer;
    Texture texture;
    std::optional<Object<Kind::Renderbuffer>> depth;
};

} // namespace updraft::render
