// A course as a link: its TOML, compressed. It names only shipped files.
#pragma once

#include "world/description.hpp"

#include <string>
#include <string_view>

namespace updraft {

// Returns what follows the address of the game's page. Throws InputError if no link can hold the course.
std::string course_link(const CourseDescription& course);

// The link is not trusted: this opens only shipped files, and throws InputError if it is bad.
CourseDescription read_course_link(std::string_view link);

} // namespace updraft
