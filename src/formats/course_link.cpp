#include "formats/course_link.hpp"

#include "formats/course_file.hpp"
#include "formats/deflate.hpp"
#include "formats/field_error.hpp"
#include "formats/link_code.hpp"
#include "formats/text.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace updraft {
namespace {

constexpr int most_linked_bytes = 256 * 1024;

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
        return link_holding(deflated(text, 64), LinkKind::Course);
    } catch (const InputError& fault) {
        throw InputError(
            fmt::format("This course cannot be a link: {}. Export it, and send the file", fault.what()));
    }
}

CourseDescription read_course_link(std::string_view link) {
    return with_error_prefix({"The course's link cannot be opened: "}, [&] {
        const std::optional<std::string> text =
            inflated(contents_of_link(link, LinkKind::Course), most_linked_bytes);
        if (!text || text->empty()) throw InputError("it holds no course");
        return linked_course(*text);
    });
}

} // namespace updraft
