// Calls into the page's JavaScript, from any thread. page/page.js has the methods.
#pragma once

#include "formats/report.hpp"

#include <nlohmann/json.hpp>

namespace updraft::app {

Json call_page(const char* method, const Json& argument = {});

} // namespace updraft::app
