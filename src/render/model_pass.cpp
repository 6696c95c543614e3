#include "render/model_pass.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cstddef>

namespace updraft::render {
namespace {

void place(const Program& program, const glm::mat4& transform) {
    program.use();
    program.set("transform", transform);
    program.set("normal_transform", glm::transpose(glm::inverse(glm::mat3(transform))));
}

template <class Item>
void upload_each(const std::vector<Item>& items, std::vector<GpuMesh>& copies) {
    copies.resize(std::max(copies.size(), items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) copies[i].upload(items[i].mesh, GL_STREAM_DRAW);
}

} // namespace

ModelPass::ModelPass(const scene::Quality& quality)
    : plain_("mesh.vert", "solid.frag", {}, {{"FINE", quality.is_fine()}, {"TEXTURED", false}}),
      textured_("mesh.vert", "solid.frag", {"picture"}, {{"FINE", quality.is_fine()}, {"TEXTURED", true}}),
      cloth_("mesh.vert", "cloth.frag", {"picture"}, {{"FINE", quality.is_fine()}}),
      plants_("prop.vert", "prop.frag", {}, {{"FINE", quality.is_fine()}, {"STILL", false}}),
      still_props_("prop.vert", "prop.frag", {}, {{"FINE", quality.is_fine()}, {"STILL", true}}) {
    if (!quality.is_fine()) return;
    mesh_depth_.emplace("mesh.vert", "depth.frag");
    prop_depth_ = Program("prop.vert", "depth.frag", {}, {{"FINE", false}, {"STILL", false}});
}

void ModelPass::upload(const scene::Scene& scene) {
    models_.drop_unused();
    pictures_.drop_unused();
    upload_each(scene.meshes, meshes_);
    upload_each(scene.sheets, sheets_);
}

void ModelPass::draw(const scene::Scene& scene, const std::vector<scene::Batch>& batches, DrawCount& count) {
    place(plain_, glm::mat4(1));
    plain_.set("tint", glm::vec3(1));
    plain_.set("gloss", 0.04F);
    for (std::size_t i = 0; i < scene.meshes.size(); ++i) {
        plain_.set("sunlight", scene.meshes[i].sunlight);
        if (scene.meshes[i].role != scene::Role::Shadow) meshes_[i].draw(count);
    }
    // Cloth has two faces, and a user's mesh may be wound either way.
    glDisable(GL_CULL_FACE);
    draw_solids(scene, count);
    draw_sheets(scene, count);
    draw_batches(batches, plants_, still_props_, count);
}

void ModelPass::draw_depth(const scene::Scene& scene, const std::vector<scene::Batch>& batches,
                           DrawCount& count) {
    const Program& program = mesh_depth_.value();
    glDisable(GL_CULL_FACE);
    for (const scene::Solid& solid : scene.solids) {
        place(program, solid.transform);
        if (solid.role != scene::Role::Seen) models_.of(solid.model).draw(count);
    }
    place(program, glm::mat4(1));
    for (std::size_t i = 0; i < scene.meshes.size(); ++i)
        if (scene.meshes[i].role != scene::Role::Seen) meshes_[i].draw(count);
    for (std::size_t i = 0; i < scene.sheets.size(); ++i) sheets_[i].draw(count);
    draw_batches(batches, prop_depth_.value(), prop_depth_.value(), count);
}

void ModelPass::draw_solids(const scene::Scene& scene, DrawCount& count) {
    for (const scene::Solid& solid : scene.solids) {
        const Program& program = solid.model->texture ? textured_ : plain_;
        if (solid.model->texture) pictures_.of(solid.model->texture, Sampling{.repeats = true}).bind(0);
        place(program, solid.transform);
        program.set("tint", solid.colour);
        program.set("sunlight", solid.sunlight);
        program.set("gloss", solid.gloss);
        models_.of(solid.model).draw(count);
    }
}

void ModelPass::draw_sheets(const scene::Scene& scene, DrawCount& count) {
    place(cloth_, glm::mat4(1));
    for (std::size_t i = 0; i < scene.sheets.size(); ++i) {
        const scene::Sheet& sheet = scene.sheets[i];
        pictures_.of(sheet.picture, Sampling{.anisotropy = scene.quality.anisotropy}).bind(0);
        cloth_.set("sheen", sheet.sheen);
        cloth_.set("translucency", sheet.translucency);
        cloth_.set("sunlight", sheet.sunlight);
        sheets_[i].draw(count);
    }
}

// Leaves culling on, as the other passes expect it.
void ModelPass::draw_batches(const std::vector<scene::Batch>& batches, const Program& two_sided,
                             const Program& closed, DrawCount& count) {
    using scene::Instance;
    for (const scene::Batch& batch : batches) {
        if (batch.instances.empty()) continue;
        (batch.is_two_sided ? two_sided : closed).use();
        (batch.is_two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        const GpuMesh& model = models_.of(batch.model);
        model.bind();
        fill_buffer(GL_ARRAY_BUFFER, instances_, batch.instances, GL_STREAM_DRAW);
        GLuint location = 4;
        for (const std::size_t offset :
             {offsetof(Instance, position_m), offsetof(Instance, turn), offsetof(Instance, tint)}) {
            set_attribute(location, 4, sizeof(Instance), offset);
            glVertexAttribDivisor(location++, 1);
        }
        model.draw(count, batch.instances.size());
    }
    glEnable(GL_CULL_FACE);
}

} // namespace updraft::render
