#include "formats/file_io.hpp"
#include "formats/mesh.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {
namespace {

// Adds a face as triangles. A concave one has its ears clipped, since a fan would reach outside it.
void add_face(std::vector<std::uint32_t> corners, Mesh& mesh) {
    const auto point = [&](std::size_t at) { return mesh.vertices[corners[at % corners.size()]].position; };
    glm::vec3 normal{};
    for (std::size_t at = 2; at < corners.size(); ++at)
        normal += glm::cross(point(at - 1) - point(0), point(at) - point(0));
    const auto turn = [&](std::size_t from, std::size_t via, std::size_t to) {
        return glm::dot(normal, glm::cross(point(via) - point(from), point(to) - point(from)));
    };
    // An ear is a convex corner, the one after `at`, whose triangle holds no concave corner.
    const auto is_ear = [&](std::size_t at) {
        for (std::size_t other = at + 3; other < at + corners.size(); ++other)
            if (turn(other - 1, other, other + 1) < 0 && turn(at, at + 1, other) > 0 &&
                turn(at + 1, at + 2, other) > 0 && turn(at + 2, at, other) >= 0)
                return false;
        return turn(at, at + 1, at + 2) >= 0;
    };
    bool is_concave = false;
    for (std::size_t at = 0; at < corners.size(); ++at)
        is_concave = is_concave || turn(at, at + 1, at + 2) < 0;
    for (std::size_t at = 0, tries = 0; is_concave && corners.size() > 3 && tries < corners.size();
         ++at, ++tries) {
        if (!is_ear(at)) continue;
        for (std::size_t i = at; i < at + 3; ++i) mesh.indices.push_back(corners[i % corners.size()]);
        const std::size_t ear = (at + 1) % corners.size();
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(ear));
        // The search goes on from the ear's neighbours, which may have become ears.
        at = ear + corners.size() - 3;
        tries = 0;
    }
    for (std::size_t at = 2; at < corners.size(); ++at)
        mesh.indices.insert(mesh.indices.end(), {corners[0], corners[at - 1], corners[at]});
}

class ObjReader {
public:
    void read_statement(std::string_view words) {
        const std::string_view keyword = take_word(words);
        if (words.size() > most_text_bytes)
            throw InputError(fmt::format("the line is longer than the limit of {} bytes", most_text_bytes));
        if (keyword == "f") read_face(words);
        if (keyword == "vn") normals_.push_back(numbers_in(words, 3)[0]);
        if (keyword == "vt") uvs_.emplace_back(numbers_in(words, 1)[0]);
        if (keyword == "v") points_.push_back(numbers_in(words, 3));
    }

    Mesh mesh;

private:
    // The second triple is a vertex's colour, which is white unless the line has all six numbers.
    using Triples = std::array<glm::vec3, 2>;

    static Triples numbers_in(std::string_view words, int least) {
        Triples triples{};
        int count = 0;
        for (std::string_view word = take_word(words); !word.empty(); word = take_word(words), ++count) {
            const std::optional<double> value = parse_number(word);
            if (!value || std::abs(*value) > 1e9)
                throw InputError(fmt::format("'{}' is not a number that a mesh can use", word));
            if (count < 6) triples.at(count / 3)[count % 3] = static_cast<float>(*value);
        }
        if (count < least)
            throw InputError(fmt::format("the line needs {} numbers, and has {}", least, count));
        if (count < 6) triples[1] = glm::vec3(1);
        return triples;
    }

    // An index counts from 1, as the result does, or back from the last line of its kind if it is negative.
    static std::size_t index_in(std::string_view word, std::size_t size, std::string_view keyword) {
        const double index = std::trunc(parse_number(word).value_or(0));
        if (index == 0 || std::abs(index) > static_cast<double>(size))
            throw InputError(fmt::format("the index '{}' is out of range: there are {} '{}' lines before it",
                                         word, size, keyword));
        return static_cast<std::size_t>(index > 0 ? index : static_cast<double>(size) + 1 + index);
    }

    // A corner is POINT, POINT/UV, POINT//NORMAL or POINT/UV/NORMAL. Equal corners share a vertex.
    std::uint32_t vertex_at(std::string_view corner) {
        std::vector<std::string_view> words = split(corner, '/');
        words.resize(3);
        const std::size_t point = index_in(words[0], points_.size(), "v");
        const std::size_t uv = words[1].empty() ? 0 : index_in(words[1], uvs_.size(), "vt");
        const std::size_t normal = words[2].empty() ? 0 : index_in(words[2], normals_.size(), "vn");
        const auto [entry, is_new] = vertices_.try_emplace({point, uv, normal}, mesh.vertices.size());
        if (is_new)
            mesh.vertices.push_back({points_[point - 1][0], normal > 0 ? normals_[normal - 1] : glm::vec3(0),
                                     uv > 0 ? uvs_[uv - 1] : glm::vec2(0), points_[point - 1][1]});
        return entry->second;
    }

    void read_face(std::string_view words) {
        // Cutting a concave face into triangles takes the square of this.
        constexpr std::size_t most_corners = 256;
        std::vector<std::uint32_t> corners;
        for (std::string_view corner = take_word(words); !corner.empty(); corner = take_word(words)) {
            if (corners.size() == most_corners)
                throw InputError(fmt::format("a face may have at most {} corners", most_corners));
            corners.push_back(vertex_at(corner));
        }
        add_face(corners, mesh);
        if (mesh.indices.size() / 3 > Mesh::most_triangles)
            throw InputError(fmt::format("a mesh may have at most {} triangles", Mesh::most_triangles));
    }

    std::vector<Triples> points_;
    std::vector<glm::vec2> uvs_;
    std::vector<glm::vec3> normals_;
    std::map<std::array<std::size_t, 3>, std::uint32_t> vertices_;
};

// Takes one line without its comment, and any lines that a backslash joins to it. It counts the lines.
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

} // namespace

Mesh read_obj(const std::filesystem::path& file) {
    const std::string text = read_text(file, Mesh::most_file_bytes);
    ObjReader reader;
    std::size_t line = 0;
    try {
        for (std::string_view rest = text; !rest.empty();) reader.read_statement(take_statement(rest, line));
    } catch (const InputError& fault) {
        throw file_error(file, fault.what(), line);
    }
    if (reader.mesh.indices.empty()) throw file_error(file, "has no faces ('f' lines)");
    reader.mesh.fill_normals();
    return std::move(reader.mesh);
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
