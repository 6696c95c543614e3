#include "formats/course_export.hpp"

#include "core/platform.hpp"
#include "formats/catalogue.hpp"
#include "formats/cloth_keys.hpp"
#include "formats/course_file.hpp"
#include "formats/world_folder.hpp"

#include <algorithm>

namespace updraft {

std::filesystem::path export_course(const CourseDescription& course, const WorldDescription& ground,
                                    std::string_view stem) {
    WorldDescription world = ground;
    world.course = course;
    world.course->site.world = ground.source;
    const auto has_only_shipped_files = [](const CourseCloth& cloth) {
        return is_shipped(cloth.fabric) && is_shipped_picture(cloth.placed.picture);
    };
    if (is_shipped(ground.source) && std::ranges::all_of(course.cloths, has_only_shipped_files))
        return write_export(stem, ".toml", course_toml(*world.course));
    return write_new_folder(platform::exports_folder(), stem, world_folder_files(world, FileNames::Unique));
}

} // namespace updraft
