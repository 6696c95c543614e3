#pragma once

#include "app/app.hpp"
#include "app/desktop/desktop_window.hpp"

#include <chrono>

namespace updraft::app {

// Plays a fixed scene as fast as it can be drawn, and prints the frame times as JSON.
void run_benchmark(App& app, DesktopWindow& window, std::chrono::steady_clock::time_point started);

} // namespace updraft::app
