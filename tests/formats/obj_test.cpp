#include "formats/mesh.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <glm/geometric.hpp>

#include <string>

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

TEST_CASE("A concave face is covered exactly once, from whichever corner it starts") {
    const std::string outline = "v 0 0 0\nv 3 0 0\nv 3 2 0\nv 2 2 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf";
    const int first = GENERATE(range(0, 8));
    std::string corners;
    for (int i = 0; i < 8; ++i) corners += " " + std::to_string((first + i) % 8 + 1);
    const Mesh mesh = mesh_of(outline + corners);
    REQUIRE(mesh.indices.size() == 18);
    float area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto point = [&](std::size_t at) { return mesh.vertices[mesh.indices[i + at]].position; };
        area += glm::length(glm::cross(point(1) - point(0), point(2) - point(0))) / 2;
    }
    CHECK(area == 5);
}

TEST_CASE("A corner keeps its own colour and place in the texture and normal") {
    const Mesh mesh = mesh_of(triangle + "v 1 1 0 1 0.5 0\nvt 0.25 0.75\nvn 0 1 0\nf 4/1/1 3 2\n");
    CHECK(mesh.vertices.at(0).colour == glm::vec3(1, 0.5, 0));
    CHECK(mesh.vertices[0].uv == glm::vec2(0.25, 0.75));
    CHECK(mesh.vertices[0].normal == glm::vec3(0, 1, 0));
    CHECK(mesh.vertices.at(1).colour == glm::vec3(1));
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
