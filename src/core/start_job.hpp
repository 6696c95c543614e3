#pragma once

#include <updraft/jobs.hpp>

#include <future>
#include <memory>
#include <utility>

namespace updraft {

// Submits `work`. The future holds what it returns or throws, and does not wait for it when destroyed.
template <class Work>
auto start_job(JobSystem& jobs, JobSystem::Priority priority, Work work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    jobs.submit([task] { (*task)(); }, priority);
    return result;
}

} // namespace updraft
