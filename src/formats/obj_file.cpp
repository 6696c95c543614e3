#include "formats/file_io.hpp"
#include "formats/mesh.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <sstream>

namespace updraft {
namespace {

// In the order in which a face's corner names them.
constexpr std::array<std::string_view, 3> list_names{"v", "vt", "vn"};
using ListSizes = std::array<double, 3>;

void check_numbers(std::string_view words, int least) {
    int count = 0;
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words), ++count) {
        const std::optional<double> value = parse_number(word);
        if (!value || std::abs(*value) > 1e9)
            throw InputError(fmt::format("'{}' is not a number that a mesh can use", word));
    }
    if (count < least) throw InputError(fmt::format("the line needs {} numbers, and has {}", least, count));
}

// Returns the number of its triangles.
int check_face(std::string_view corners, const ListSizes& sizes) {
    // Cutting a face into triangles takes the square of this.
    constexpr int most_corners = 256;
    int count = 0;
    for (std::string_view corner = take_word(corners); !corner.empty(); corner = take_word(corners)) {
        if (++count > most_corners)
            throw InputError(fmt::format("a face may have at most {} corners", most_corners));
        const std::vector<std::string_view> indices = split(corner, '/');
        for (std::size_t list = 0; list < std::min(indices.size(), sizes.size()); ++list) {
            if (list > 0 && indices[list].empty()) continue;
            const double index = std::abs(parse_number(indices[list]).value_or(0));
            if (index < 1 || index > sizes[list])
                throw InputError(
                    fmt::format("the index '{}' is out of range: there are {} '{}' lines before it",
                                indices[list], sizes[list], list_names[list]));
        }
    }
    return std::max(count - 2, 1);
}

// One line with no comment, and those that a backslash at its end joins to it. Counts the lines.
std::string take_statement(std::string_view& text, std::size_t& line_count) {
    std::string statement;
    for (bool goes_on = true; goes_on && !text.empty(); ++line_count) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = trimmed(line.substr(0, line.find('#')));
        goes_on = line.ends_with('\\');
        statement += line;
        if (goes_on) statement.back() = ' ';
    }
    return statement;
}

// The loader reads a bad number as zero and skips a bad face, both in silence, and chokes on a comment
// after a face. Returns the text without comments.
std::string checked_lines(const std::filesystem::path& file, std::string_view text) {

    std::string checked;
    ListSizes sizes{};
    std::size_t number = 0;
    int triangles = 0;
    while (!text.empty()) {
        const std::string whole = take_statement(text, number);
        std::string_view line = whole;
        if (line.empty()) continue;
        checked.append(line) += '\n';
        const std::string_view keyword = take_word(line);
        try {
            if (line.size() > most_text_bytes)
                throw InputError(
                    fmt::format("the line is longer than the limit of {} bytes", most_text_bytes));
            if (keyword == "f") triangles += check_face(line, sizes);
            if (triangles > Mesh::most_triangles)
                throw InputError(fmt::format("a mesh may have at most {} triangles", Mesh::most_triangles));
            // NOLINTNEXTLINE(readability-qualified-auto): it is a pointer only in some libraries.
            if (const auto list = std::ranges::find(list_names, keyword); list != list_names.end()) {
                check_numbers(line, keyword == "vt" ? 1 : 3);
                ++sizes[list - list_names.begin()];
            }
        } catch (const InputError& fault) {
            throw file_error(file, fault.what(), number);
        }
    }
    return checked;
}

Mesh::Vertex vertex_of(const tinyobj::attrib_t& lists, const tinyobj::index_t& index) {
    const auto triple = [](const std::vector<float>& list, std::size_t at) {
        return glm::vec3(list.at(3 * at), list.at(3 * at + 1), list.at(3 * at + 2));
    };
    Mesh::Vertex vertex{.position = triple(lists.vertices, index.vertex_index),
                        .colour = triple(lists.colors, index.vertex_index)};
    if (index.normal_index >= 0) vertex.normal = triple(lists.normals, index.normal_index);
    if (index.texcoord_index >= 0)
        vertex.uv = {lists.texcoords.at(2 * index.texcoord_index),
                     lists.texcoords.at(2 * index.texcoord_index + 1)};
    return vertex;
}

} // namespace

Mesh read_obj(const std::filesystem::path& file) {
    std::string text = checked_lines(file, read_text(file, Mesh::most_file_bytes));
    std::ranges::replace(text, ',', '.');

    std::istringstream stream(text);
    tinyobj::attrib_t lists;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warning;
    std::string fault;
    if (!tinyobj::LoadObj(&lists, &shapes, &materials, &warning, &fault, &stream))
        throw file_error(file, trimmed(fault));

    Mesh mesh;
    std::map<std::array<int, 3>, std::uint32_t> known;
    for (const tinyobj::shape_t& shape : shapes)
        for (const tinyobj::index_t& index : shape.mesh.indices) {
            const auto [entry, is_new] = known.try_emplace(
                {index.vertex_index, index.texcoord_index, index.normal_index}, mesh.vertices.size());
            if (is_new) mesh.vertices.push_back(vertex_of(lists, index));
            mesh.indices.push_back(entry->second);
        }
    if (mesh.indices.empty()) throw file_error(file, "has no faces ('f' lines)");
    mesh.fill_normals();
    return mesh;
}

void write_obj(const std::filesystem::path& file, const Mesh& mesh) {
    const bool coloured = std::ranges::any_of(
        mesh.vertices, [](const Mesh::Vertex& vertex) { return vertex.colour != glm::vec3(1); });
    const bool mapped = std::ranges::any_of(
        mesh.vertices, [](const Mesh::Vertex& vertex) { return vertex.uv != glm::vec2(0); });
    std::string text;
    for (const auto& [position, normal, uv, colour] : mesh.vertices) {
        text += fmt::format("v {:.6f} {:.6f} {:.6f}", position.x, position.y, position.z);
        if (coloured) text += fmt::format(" {:.2f} {:.2f} {:.2f}", colour.r, colour.g, colour.b);
        if (mapped) text += fmt::format("\nvt {:.3f} {:.3f}", uv.x, uv.y);
        text += fmt::format("\nvn {:.3f} {:.3f} {:.3f}\n", normal.x, normal.y, normal.z);
    }
    const auto corner = [&](std::size_t i) {
        return fmt::format(fmt::runtime(mapped ? "{0}/{0}/{0}" : "{0}//{0}"), mesh.indices[i] + 1);
    };
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3)
        text += fmt::format("f {} {} {}\n", corner(i), corner(i + 1), corner(i + 2));
    write_bytes(file, text);
}

} // namespace updraft
