// Renames and deletes the player's own courses from outside the editor.
#pragma once

#include "session/services.hpp"

namespace updraft::session {

// Both throw InputError while the editor has that course open.
void rename_course(Services& services, const RenameCourse& request);
void delete_course(Services& services, const DeleteCourse& request);
// Brings the world up to date if its course has been renamed or deleted, in this window or in another. No
// activity is closed, and a match goes on in the world that it began in.
void follow_course_file(Services& services);

} // namespace updraft::session
