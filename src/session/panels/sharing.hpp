// Puts a throw on the clipboard, as a link or as a command, or else the code of a round, a lesson or a
// course.
#pragma once

#include "options/throw_link.hpp"
#include "session/panels/form.hpp"
#include "world/description.hpp"

#include <string>

namespace updraft::session {

SharedThrow shared_throw(const lab::KeptThrow& kept);
SharedThrow shared_throw(const World& world, const Throw& setup);
// Returns the throw in hand while aiming, and otherwise the last one.
SharedThrow throw_on_screen(const game::Stance& stance);

void copy_throw_link(const Form& form, const std::string& link);
void copy_link(const Form& form, const SharedThrow& shared);
void copy_round(const Form& form, const std::string& code);
void copy_lesson(const Form& form, const std::string& link);
void copy_challenge(const Form& form, const std::string& link);
void copy_course(const Form& form, const CourseDescription& course);
void copy_buttons(Form& form, const SharedThrow& shared);

} // namespace updraft::session
