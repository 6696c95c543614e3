// The flags that the desktop's command line and the page's query share.
#pragma once

#include "app/app.hpp"
#include "options/command_line.hpp"

#include <vector>

namespace updraft::app {

std::vector<Flag> start_flags();

// With a link, the game starts in that link's world. Throws InputError if a flag is bad.
session::Start read_start(const Arguments& arguments, JobSystem& jobs);
AppOptions read_app_options(const Arguments& arguments);

} // namespace updraft::app
