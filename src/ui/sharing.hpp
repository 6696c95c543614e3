// Puts a throw on the clipboard, as a link or as a command; or the code of a round or a course.
#pragma once

#include "options/throw_link.hpp"
#include "ui/context.hpp"

namespace updraft::ui {

SharedThrow shared_throw(const lab::KeptThrow& kept);
// A throw in the game's world.
SharedThrow shared_throw(const Context& context, const Throw& setup);
// The one in the replay, or in the hand while aiming, or else the last.
SharedThrow throw_on_screen(const Context& context);

void copy_link(const Context& context, const SharedThrow& shared);
void copy_round(const Context& context, const std::string& code);
void copy_lesson(const Context& context, const lab::Lesson& lesson);
// Of the lesson, or else of the throw on screen.
void copy_link_on_screen(const Context& context);
void copy_course(const Context& context, const CourseDescription& course);
void copy_buttons(const Context& context, const SharedThrow& shared);

} // namespace updraft::ui
