#pragma once

#include <updraft/jobs.hpp>

namespace updraft::test {

// Two threads on any machine, so that shared work really is shared.
inline JobSystem& test_jobs() {
    static ThreadPool jobs(2);
    return jobs;
}

} // namespace updraft::test
