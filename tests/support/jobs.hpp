#pragma once

#include <updraft/jobs.hpp>

namespace updraft::test {

// Two threads on any machine, so that shared work really is shared.
inline JobSystem& test_jobs() {
    // A static pool would wait for its abandoned jobs only after the statics that they use had gone.
    thread_local ThreadPool jobs(2);
    return jobs;
}

} // namespace updraft::test
