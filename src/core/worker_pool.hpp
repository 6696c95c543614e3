#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace updraft {

// Shares out numbered jobs. The calling thread works too, so a sleepy worker delays nothing.
class WorkerPool {
public:
    // The count includes the caller; 0 means one for each core.
    explicit WorkerPool(int threads = 0);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    std::size_t thread_count() const { return workers_.size() + 1; }

    // Calls `job(0)` to `job(count - 1)`, which must not throw, and returns when all are done.
    template <class Job>
    void for_each(int count, const Job& job) {
        run(count, &job, [](const void* erased, int index) { (*static_cast<const Job*>(erased))(index); });
    }

private:
    using Call = void (*)(const void* job, int index);
    void run(int count, const void* job, Call call);
    void work(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable is_done_;
    const void* job_ = nullptr;
    Call call_ = nullptr;
    int count_ = 0;
    int next_ = 0;
    int unfinished_ = 0;
    bool is_closing_ = false;
    std::vector<std::jthread> workers_;
};

} // namespace updraft
