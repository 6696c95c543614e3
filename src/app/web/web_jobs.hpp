// The job system of a page. Each of the two programs defines these in its own file.
#pragma once

#include <updraft/jobs.hpp>

namespace updraft::app {

JobSystem& web_jobs();
// Does a few milliseconds of the work that is waiting, if there are no threads to do it.
void run_job_slice();
// Lets the page run for a moment, in a job that waits for it.
void give_way_to_page();

} // namespace updraft::app
