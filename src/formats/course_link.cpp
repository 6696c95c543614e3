#include "formats/course_link.hpp"

#include "formats/course_file.hpp"
#include "formats/field_error.hpp"
#include "formats/link_code.hpp"
#include "formats/text.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

// stb's picture writer exports this, and leaves it out of its header.
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int size, int* packed_size, int quality);

namespace updraft {
namespace {

constexpr int most_linked_bytes = 256 * 1024;

std::string deflated(std::string text) {
    int size = 0;
    const std::unique_ptr<unsigned char, decltype(&std::free)> packed(
        stbi_zlib_compress(reinterpret_cast<unsigned char*>(text.data()), static_cast<int>(text.size()),
                           &size, 64),
        std::free);
    if (!packed) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(packed.get()), static_cast<std::size_t>(size)};
}

std::string inflated(const std::string& packed) {
    std::string text(most_linked_bytes, '\0');
    const int size = stbi_zlib_decode_buffer(text.data(), most_linked_bytes, packed.data(),
                                             static_cast<int>(packed.size()));
    if (size < 0) throw InputError("it holds no course");
    text.resize(size);
    return text;
}

CourseDescription linked_course(const std::string& text) {
    // A picture's bare name is looked for beside the file, so the text stands among the shipped ones.
    const TomlTable top = TomlTable::parse(text, asset_folder() / "textures" / "link", {"course"});
    if (std::ranges::count(world_names(), top.text("world", "")) == 0)
        throw InputError("a link can hold only a course on shipped terrain: " + joined(world_names()));
    for (const TomlTable& cloth : top.tables("cloths", CourseDescription::most_cloths))
        if (std::ranges::count(fabric_names(), cloth.text("fabric", "polyester")) == 0 ||
            cloth.text("picture", "").find_first_of("/\\") != std::string::npos)
            throw InputError("a link can name only shipped fabrics and pictures");
    return read_course(top);
}

} // namespace

std::string course_link(const CourseDescription& course) {
    try {
        // The receiver's copy is another course, with records of its own.
        CourseDescription copy = course;
        copy.course.id.clear();
        const std::string text = course_toml(copy);
        linked_course(text);
        if (text.size() > most_linked_bytes) throw InputError("it is too large");
        return link_holding(deflated(text), LinkKind::Course);
    } catch (const InputError& fault) {
        throw InputError(
            fmt::format("This course cannot be a link: {}. Export it, and send the file", fault.what()));
    }
}

CourseDescription read_course_link(std::string_view link) {
    return with_error_prefix({"The course's link cannot be opened: "}, [&] {
        return linked_course(inflated(contents_of_link(link, LinkKind::Course)));
    });
}

} // namespace updraft
