// A copy of a course that opens on someone else's machine.
#pragma once

#include "world/description.hpp"

#include <filesystem>
#include <string_view>

namespace updraft {

// Writes one new file among the user's exports if the course needs only what is shipped, and otherwise a new
// folder with its ground, fabrics and pictures. Returns the file or the folder. `ground` is the world that
// the course lies in, whose own course is ignored.
std::filesystem::path export_course(const CourseDescription& course, const WorldDescription& ground,
                                    std::string_view stem);

} // namespace updraft
