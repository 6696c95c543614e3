#pragma once

#include "ui/context.hpp"

namespace updraft::ui {

// A dialog for a desktop, which has no picker of its own. Returns false once it is done.
bool file_browser(const Context& context, FileUse use);

} // namespace updraft::ui
