// Users' meshes, fitted to their bodies.
#include "scene/model.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/scratch.hpp"

#include <updraft/files.hpp>

#include <fmt/core.h>

#include <array>
#include <bit>

namespace updraft::test {
namespace {

using Facet = std::array<glm::vec3, 3>;

// A pyramid whose point is along the given axis.
std::vector<Facet> pyramid(int axis, float height) {
    const auto point = [&](float x, float y, float z) {
        glm::vec3 turned;
        turned[(axis + 1) % 3] = x;
        turned[(axis + 2) % 3] = y;
        turned[axis] = z;
        return turned;
    };
    return {{point(1, 0, 0), point(0, 1, 0), point(0, 0, height)},
            {point(-1, 0, 0), point(0, -1, 0), point(0, 0, height)}};
}

std::string mesh_file(const std::vector<Facet>& facets, std::string_view form) {
    std::string obj;
    std::string text = "solid part\n";
    std::string binary = std::string("solid, but binary").append(63, ' ') + std::string("\2\0\0\0", 4);
    for (const Facet& facet : facets) {
        text += "facet normal 0 0 0\nouter loop\n";
        binary.append(12, '\0');
        for (const glm::vec3& corner : facet) {
            obj += fmt::format("v {} {} {}\n", corner.x, corner.y, corner.z);
            text += fmt::format("vertex {} {} {}\n", corner.x, corner.y, corner.z);
            binary.append(
                std::bit_cast<std::array<char, 12>>(std::array{corner.x, corner.y, corner.z}).data(), 12);
        }
        obj += "f -3 -2 -1\n";
        text += "endloop\nendfacet\n";
        binary.append(2, '\0');
    }
    if (form == "a.obj") return obj;
    return form == "text.stl" ? text + "endsolid part\n" : binary + "\n";
}

TEST_CASE("A mesh fits its body whichever way is up and in OBJ or STL") {
    const Scratch scratch;
    const std::string name = GENERATE("a.obj", "text.stl", "BINARY.STL");
    const bool is_disc = GENERATE(true, false);
    scratch.write(name, mesh_file(pyramid(GENERATE(0, 1, 2), is_disc ? 0.2F : 80), name));
    const std::string shape =
        is_disc ? golf_disc_file : "kind = 'spear'\n[[parts]]\nlength_m = 2\nmass_kg = 1\nwidth_m = 0.03\n";
    const auto body = load_body(scratch.write("body.toml", "mesh = '" + name + "'\n" + shape));
    const Mesh mesh = scene::load_model(*body).mesh;
    const glm::vec3 base_m = mesh.vertices.at(0).position;
    const glm::vec3 point_m = mesh.vertices.at(2).position;
    CHECK(point_m.z - base_m.z == Approx(is_disc ? 0.015 : 2));
    CHECK(glm::length(glm::vec2(base_m)) == Approx(is_disc ? 0.1055 : 0.025));
}

TEST_CASE("An STL file that is cut off is refused") {
    const Scratch scratch;
    scratch.write("a.stl", mesh_file(pyramid(2, 1), "binary").substr(0, GENERATE(0, 40, 150)));
    const auto body = load_body(scratch.write("body.toml", "mesh = 'a.stl'\n" + golf_disc_file));
    CHECK_THROWS_WITH(scene::load_model(*body), mentions("a.stl: "));
}

} // namespace
} // namespace updraft::test
