// Changes a course. No edit gives a course that the file reader would refuse.
#pragma once

#include "editor/commands.hpp"

namespace updraft::editor {

struct Edited {
    CourseDescription course;
    std::optional<Part> selected;
};

// Places are rounded to a decimetre. Throws InputError, in words for the player, if the edit cannot be made.
Edited edited(const Edited& before, const Edit& edit, const WorldDescription& ground);

} // namespace updraft::editor
