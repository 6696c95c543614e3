#include "scene/model.hpp"

#include "physics/bodies/body_traits.hpp"
#include "scene/bodies/appearance.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

namespace updraft::scene {
namespace {

// A disc's mesh has its top toward +z, and a spear's its tip. Either may be in any unit.
void fit_to(const Body& body, Mesh& mesh) {
    glm::vec3 low = mesh.vertices.front().position;
    glm::vec3 high = low;
    for (const Mesh::Vertex& vertex : mesh.vertices) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    const glm::vec3 size = glm::max(high - low, 1e-9F);
    const glm::vec3 scale = appearance_of(body)->mesh_scale(size);
    const glm::vec3 shift(0, 0, traits_of(body).middle_m.value);
    for (Mesh::Vertex& vertex : mesh.vertices) {
        vertex.position = (vertex.position - (low + high) / 2.0F) * scale + shift;
        vertex.normal = glm::normalize(vertex.normal / scale);
    }
}

} // namespace

const std::shared_ptr<const Model>& ModelCache::named(const std::string& name) {
    std::shared_ptr<const Model>& model = named_[name];
    if (!model)
        model = std::make_shared<const Model>(
            Model{read_obj(asset_folder() / "meshes" / (name + ".obj")), nullptr});
    return model;
}

const std::shared_ptr<const Model>& ModelCache::load(const std::shared_ptr<const Body>& body) {
    if (const auto known = bodies_.find(body); known != bodies_.end()) return known->second;
    std::erase_if(bodies_, [](const auto& entry) { return entry.first.expired(); });

    const BodyLook& look = body->def().look;
    Model model;
    if (!look.mesh.empty())
        model.mesh = read_obj(look.mesh);
    else
        model.mesh = appearance_of(*body)->plain_mesh();
    fit_to(*body, model.mesh);
    if (!look.texture.empty()) model.texture = std::make_shared<const Image>(read_image(look.texture));
    return bodies_[body] = std::make_shared<const Model>(std::move(model));
}

const std::shared_ptr<const Model>& ModelCache::of(const std::shared_ptr<const Body>& body) {
    try {
        return load(body);
    } catch (const InputError&) {
        Model model{appearance_of(*body)->plain_mesh(), nullptr};
        fit_to(*body, model.mesh);
        return bodies_[body] = std::make_shared<const Model>(std::move(model));
    }
}

const std::shared_ptr<const Image>& ModelCache::picture(const std::filesystem::path& file) {
    if (!pictures_.contains(file)) reload_picture(file);
    return pictures_.at(file);
}

void ModelCache::reload_picture(const std::filesystem::path& file) {
    pictures_.insert_or_assign(file, std::make_shared<const Image>(read_image(file)));
}

} // namespace updraft::scene
