#include "render/mark_pass.hpp"

#include <cstddef>

namespace updraft::render {

// Smaller mip levels would blend the sheet's bands into each other.
MarkPass::MarkPass()
    : program_("mark.vert", "mark.frag", {"sheet"}),
      sheet_(shipped_texture("marks.png"), {.repeats = true, .blends_levels = false, .last_level = 2}) {
    using scene::MarkVertex;
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    set_attribute(0, 3, sizeof(MarkVertex), offsetof(MarkVertex, position_m));
    set_attribute(1, 2, sizeof(MarkVertex), offsetof(MarkVertex, uv));
    set_attribute(2, 4, sizeof(MarkVertex), offsetof(MarkVertex, colour), GL_UNSIGNED_BYTE);
}

void MarkPass::draw(const scene::Scene& scene, DrawCount& count) const {
    count.add_call(scene.marks.size());
    program_.use();
    sheet_.bind(0);
    glBindVertexArray(array_.name());
    fill_buffer(GL_ARRAY_BUFFER, vertices_, scene.marks, GL_STREAM_DRAW);
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(scene.marks.size()));
    glEnable(GL_CULL_FACE);
}

} // namespace updraft::render
