#include "render/model_pass.hpp"

#include <glm/matrix.hpp>

#include <cstddef>

namespace updraft::render {

ModelPass::ModelPass()
    : plain_("mesh.vert", "solid.frag", {}, "#define TEXTURED 0"),
      textured_("mesh.vert", "solid.frag", {"picture"}, "#define TEXTURED 1"),
      cloth_("mesh.vert", "cloth.frag", {"picture"}), props_("prop.vert", "prop.frag") {}

void ModelPass::draw(const scene::Scene& scene) {
    models_.drop_unused();
    pictures_.drop_unused();
    // Cloth has two faces, and a user's mesh may be wound either way.
    glDisable(GL_CULL_FACE);
    draw_solids(scene);
    draw_sheets(scene);
    glEnable(GL_CULL_FACE);
    draw_batches(scene);
}

void ModelPass::draw_solids(const scene::Scene& scene) {
    for (const scene::Solid& solid : scene.solids) {
        const Program& program = solid.model->texture ? textured_ : plain_;
        if (solid.model->texture) pictures_.of(solid.model->texture, Sampling{.repeats = true}).bind(0);
        program.use();
        program.set("transform", solid.transform);
        program.set("normal_transform", glm::transpose(glm::inverse(glm::mat3(solid.transform))));
        program.set("tint", solid.colour);
        program.set("sunlight", solid.sunlight);
        models_.of(solid.model).draw();
    }
}

void ModelPass::draw_sheets(const scene::Scene& scene) {
    cloth_.use();
    cloth_.set("transform", glm::mat4(1));
    cloth_.set("normal_transform", glm::mat3(1));
    for (const scene::Sheet& sheet : scene.sheets) {
        pictures_.of(sheet.picture, Sampling{.anisotropy = scene.quality.anisotropy}).bind(0);
        cloth_.set("sheen", sheet.sheen);
        cloth_.set("translucency", sheet.translucency);
        cloth_.set("sunlight", sheet.sunlight);
        sheet_.upload(sheet.mesh, GL_STREAM_DRAW);
        sheet_.draw();
    }
}

void ModelPass::draw_batches(const scene::Scene& scene) {
    using scene::Instance;
    props_.use();
    for (const scene::Batch& batch : scene.batches) {
        if (batch.instances.empty()) continue;
        const GpuModel& model = models_.of(batch.model);
        model.bind();
        fill_buffer(GL_ARRAY_BUFFER, instances_, batch.instances, GL_STREAM_DRAW);
        GLuint location = 4;
        for (const std::size_t offset :
             {offsetof(Instance, position_m), offsetof(Instance, turn), offsetof(Instance, tint)}) {
            set_attribute(location, 4, sizeof(Instance), offset);
            glVertexAttribDivisor(location++, 1);
        }
        model.draw(batch.instances.size());
    }
}

} // namespace updraft::render
