#include "options/command_line.hpp"
#include "scene/bodies/appearance.hpp"
#include "tools/assets/generate.hpp"
#include "tools/assets/solids.hpp"

#include <updraft/files.hpp>

namespace updraft::assets {
namespace {

// These meshes have no pictures, so their files need no texture coordinates.
void write_plain(const std::filesystem::path& folder, const NamedMeshes& meshes) {
    std::filesystem::create_directories(folder);
    for (auto [name, mesh] : meshes) {
        for (Mesh::Vertex& vertex : mesh.vertices) vertex.uv = {};
        write_obj(folder / (name + ".obj"), mesh);
    }
}

void write_meshes(const std::filesystem::path& assets) {
    const std::filesystem::path folder = assets / "meshes";
    write_plain(folder, {{"ball", ball({0, 0, 0}, glm::vec3(1), 7, 12, glm::vec3(1))},
                         {"rod", scene::turned_mesh({{glm::vec2(1), 0}, {glm::vec2(1), 1}}, 12)}});
    write_plain(folder / "course", course_meshes());
    write_plain(folder / "nature", ground_cover_meshes());
    for (const auto& [name, mesh] : tree_meshes()) write_obj(folder / "nature" / (name + ".obj"), mesh);
    write_plain(folder / "thrower", thrower_meshes());
    for (const std::string& name : body_names()) {
        const auto body = load_body(name);
        if (body->def().look.mesh.stem() == name)
            write_obj(folder / (name + ".obj"), scene::appearance_of(*body)->plain_mesh());
    }
}

int run(const Arguments& arguments, JobSystem& /*jobs*/) {
    const std::filesystem::path assets = arguments.text("folder");
    for (const char* folder : {"worlds", "textures", "meshes"})
        std::filesystem::create_directories(assets / folder);
    write_meshes(assets);
    write_textures(assets);
    write_flags(assets);
    write_valley(assets);
    write_downs(assets);
    write_headland(assets);
    return 0;
}

} // namespace
} // namespace updraft::assets

int main(int argc, char** argv) {
    return updraft::run_program({"updraft-assets",
                                 "Makes the shipped heightmaps, textures and meshes.",
                                 {{"folder", "FOLDER", "Usually assets", true}},
                                 updraft::assets::run},
                                {}, argc, argv);
}
