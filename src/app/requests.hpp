#pragma once

#include "app/session.hpp"
#include "ui/context.hpp"

namespace updraft::app {

// Does what the overlay asked for, but for the parts that need a window.
void grant(const ui::Requests& requests, Session& session);

} // namespace updraft::app
