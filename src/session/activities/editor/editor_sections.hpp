// The parts of the editor's panel.
#pragma once

#include "session/activities/editor/editor_tools.hpp"
#include "session/panels/form.hpp"

namespace updraft::session {

void course_file_rows(Form& form);
// Adds the tools, and the settings of the one in hand.
void tool_rows(Form& form, EditorTools& tools);
// Adds the rows of the selected part and of its hole.
void selection_rows(Form& form);
void hole_list(Form& form, const Callback<std::size_t>& choose);
void course_sharing_rows(Form& form);

} // namespace updraft::session
