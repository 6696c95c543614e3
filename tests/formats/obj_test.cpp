#include "formats/mesh.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace updraft::test {
namespace {

const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

Mesh mesh_of(const std::string& text) { return read_obj(Scratch().write("shape.obj", text)); }

TEST_CASE("Plain OBJ files load with normals computed") {
    const auto [text, triangles] = GENERATE(
        std::pair{triangle + "f 1 2 3", 1U}, std::pair{triangle + "v 1 1 0\nf 1 2 4 3\n", 2U},
        std::pair{triangle + "f -3 -2 -1\n", 1U},
        std::pair{replaced(triangle, "v 1 ", "v 1 \\\n") + "f 1 2\\\r\n3", 1U},
        std::pair{"mtllib absent.mtl\nusemtl red\n" + triangle + "vt 0 0\nf 1/1 2/1 3/1 # note\n", 1U},
        std::pair{replaced(triangle + "f 1 2 3\n", "\n", "\r\n"), 1U});
    const Mesh mesh = mesh_of(text);
    CHECK(mesh.indices.size() == 3 * triangles);
    for (const Mesh::Vertex& vertex : mesh.vertices) CHECK(vertex.normal == glm::vec3(0, 0, 1));
}

TEST_CASE("A bad OBJ file is refused with its line and cause") {
    CHECK_THROWS_WITH(mesh_of(triangle + "f 1 2 4\n"),
                      mentions("shape.obj:4: the index '4' is out of range"));
    CHECK_THROWS_WITH(mesh_of(triangle + "f 1 2 -4\n"), mentions("shape.obj:4: the index '-4'"));
    CHECK_THROWS_WITH(mesh_of(triangle + "f 1//1 2//1 3//1\n"), mentions("0 'vn' lines"));
    CHECK_THROWS_WITH(mesh_of("v 0 nan 0\n" + triangle + "f 1 2 3\n"),
                      mentions("shape.obj:1: 'nan' is not a number"));
    CHECK_THROWS_WITH(mesh_of(triangle), mentions("has no faces"));
}

} // namespace
} // namespace updraft::test
