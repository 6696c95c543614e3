#pragma once

#include "render/draw_count.hpp"
#include "render/gl.hpp"
#include "scene/model.hpp"

namespace updraft::render {

class GpuMesh {
public:
    GpuMesh();
    explicit GpuMesh(const Mesh& mesh) : GpuMesh() { upload(mesh, GL_STATIC_DRAW); }
    explicit GpuMesh(const scene::Model& model) : GpuMesh(model.mesh) {}

    void upload(const Mesh& mesh, GLenum usage);
    void bind() const { glBindVertexArray(array_.name()); }
    void draw(DrawCount& count, std::size_t instances = 1) const;

private:
    VertexArray array_;
    Buffer vertices_;
    Buffer indices_;
    GLsizei index_count_ = 0;
};

} // namespace updraft::render
