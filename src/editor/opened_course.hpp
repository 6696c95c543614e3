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
    SavedCourse, // The course as it was last saved. A shipped course or a file from elsewhere counts as
                 // saved.
    Draft,       // A draft that was never saved, as it was when the editor opened it.
    Nothing,     // The course is new, so all of it goes, and the world gets its earlier course back.
};

struct OpenedCourse {
    std::shared_ptr<const WorldDescription> ground;
    std::shared_ptr<CourseFiles> files; // Only the jobs of one queue may use it.
    std::string draft_file;
    CourseDescription course; // It has an id.

    Fallback fallback;
    CourseDescription unchanged; // The editor's course while there is nothing to discard.
    std::string source;          // Of the course to go back to, as in HeightmapOptions.
    // What that source holds. A shipped course differs from `unchanged` in its name and its id.
    std::optional<CourseDescription> in_source;
};

// Reads the world's files again. Throws InputError if one is bad.
OpenedCourse open_course(const CourseFolder& folder, WorldSource world, bool is_new);

} // namespace updraft::editor
