// A course as the editor finds it on disk.
#pragma once

#include "editor/course_files.hpp"
#include "world/world_source.hpp"

#include <memory>
#include <optional>
#include <string>

namespace updraft::editor {

// What discarding the changes goes back to.
enum class Fallback {
    SavedCourse, // The last saved course, or the shipped course or outside file that was opened.
    Draft,       // A draft that was never saved, as it was when the editor opened it.
    Nothing,     // The course is new, so all of it goes, and the world gets its earlier course back.
};

struct OpenedCourse {
    std::shared_ptr<const WorldDescription> ground;
    std::shared_ptr<CourseFiles> files; // Only the jobs of one queue may use the files.
    std::string draft_file;
    CourseDescription course; // The course always has an id.

    Fallback fallback;
    CourseDescription unchanged; // The editor's course equals this while there is nothing to discard.
    std::string source;          // This names the course to go back to, as HeightmapOptions does.
    // `source` holds this course. A shipped course differs from `unchanged` in its name and its id.
    std::optional<CourseDescription> in_source;
};

// Reads the world's files again. Throws InputError if one is bad.
OpenedCourse open_course(const CourseFolder& folder, WorldSource world, bool is_new);

} // namespace updraft::editor
