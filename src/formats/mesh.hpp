// Triangle meshes, and Wavefront OBJ files of them.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace updraft {

struct Mesh {
    // These limit a file that is read.
    static constexpr int most_triangles = 1000000;
    static constexpr std::size_t most_file_bytes = std::size_t{64} << 20U;

    struct Vertex {
        glm::vec3 position{};
        glm::vec3 normal{};
        glm::vec2 uv{}; // These count from the picture's bottom left, as in OBJ.
        glm::vec3 colour{1, 1, 1};
    };
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices; // A triangle has three, anticlockwise from outside.

    // Joins vertices that go row by row from `first` into a sheet of triangles.
    void add_grid(std::uint32_t first, int columns, int rows);
    // Gives each vertex whose normal is zero the mean of its triangles'.
    void fill_normals();
    void append(const Mesh& other);
};

// Ignores materials, and computes missing normals. Throws InputError with the file, line and cause.
Mesh read_obj(const std::filesystem::path& file);
void write_obj(const std::filesystem::path& file, const Mesh& mesh);

} // namespace updraft
