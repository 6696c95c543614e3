#include "editor/opened_course.hpp"

#include "core/new_id.hpp"
#include "formats/cloth_keys.hpp"
#include "formats/course_file.hpp"
#include "formats/world_file.hpp"

#include <algorithm>
#include <utility>

namespace updraft::editor {
namespace {

CourseDescription course_to_edit(const CourseFolder& folder, const WorldDescription& ground, bool is_new) {
    const std::vector<ListedCourse> courses = folder.list();
    if (is_new || !ground.course)
        return {.course = {.name = unused_name("My course", courses), .id = new_id()},
                .site = ground.course ? ground.course->site : CourseSite()};

    CourseDescription description = *ground.course;
    Course& course = description.course;
    const std::string& source = ground.options.course;
    if (folder.is_saved(source) || CourseFolder::is_draft(source)) {
        if (course.id.empty()) course.id = id_from_file_name(source);
        return description;
    }
    // A course from elsewhere keeps its id, and so its records, unless a listed course has that id.
    if (course.id.empty() || std::ranges::count(courses, course.id, &ListedCourse::id) > 0)
        course.id = new_id();
    const bool is_shipped =
        !std::filesystem::path(source).is_absolute() && !std::filesystem::path(ground.source).is_absolute();
    course.name = unused_name(is_shipped ? "My " + course.name : course.name, courses);
    return description;
}

} // namespace

OpenedCourse open_course(const CourseFolder& folder, WorldSource world, bool is_new) {
    const std::string source = world.options.course = folder.current_source(world.options.course);
    // The files are looked at first, so that a change to them during the reading counts as another window's.
    auto files = std::make_shared<CourseFiles>(folder, is_new ? "" : source);
    const bool is_draft = !files->draft_file().empty();
    WorldDescription ground = describe_world(world.name_or_file, world.options);
    ground.flag = usual_flag();
    ground.notes.clear();

    CourseDescription course = course_to_edit(folder, ground, is_new);
    course.site.world = ground.source;
    files->identify(course.course.id);
    const auto shared_ground = std::make_shared<const WorldDescription>(std::move(ground));
    const Fallback fallback = is_new ? Fallback::Nothing : Fallback::SavedCourse;
    OpenedCourse opened{shared_ground, files,  files->draft_file().string(), course, fallback,
                        course,        source, shared_ground->course};
    if (is_draft && files->saved_file().empty()) {
        opened.fallback = Fallback::Draft;
    } else if (is_draft) {
        opened.source = files->saved_file().string();
        opened.unchanged = opened.in_source.emplace(read_course(files->saved_file()));
        opened.unchanged.course.id = course.course.id;
    }
    return opened;
}

} // namespace updraft::editor
