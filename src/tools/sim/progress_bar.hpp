#pragma once

#include <updraft/progress.hpp>

#include <chrono>
#include <functional>

namespace updraft::sim {

// The bar is drawn on standard error, and only if that is a terminal. It clears its line when it goes.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share);
    double elapsed_s() const;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double shown_at_s_ = 0;
};

// Runs work under a bar. Throws std::runtime_error if Ctrl-C stopped it.
void with_progress(const std::function<void(const ProgressMonitor&)>& work);

} // namespace updraft::sim
