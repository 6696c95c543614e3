// A page that is cross-origin isolated may share its memory with workers, so its jobs run on threads.
#include "app/web/web_jobs.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace updraft::app {

JobSystem& web_jobs() {
    // Each thread is a worker with a copy of the program's script, so many would cost more than they give.
    static ThreadPool pool(static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U)));
    return pool;
}

void run_job_slice() {}

void give_way_to_page() { std::this_thread::sleep_for(std::chrono::milliseconds(2)); }

} // namespace updraft::app
