#include "render/gpu_mesh.hpp"

#include <cstddef>

namespace updraft::render {

GpuMesh::GpuMesh() {
    using Vertex = Mesh::Vertex;
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    set_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    set_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    set_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
    set_attribute(3, 3, sizeof(Vertex), offsetof(Vertex, colour));
}

void GpuMesh::upload(const Mesh& mesh, GLenum usage) {
    bind();
    fill_buffer(GL_ARRAY_BUFFER, vertices_, mesh.vertices, usage);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices, usage);
    index_count_ = static_cast<GLsizei>(mesh.indices.size());
}

void GpuMesh::draw(DrawCount& count, std::size_t instances) const {
    count.add_call(index_count_ * instances);
    bind();
    glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(instances));
}

} // namespace updraft::render
