// On a page with one thread, each job has a stack of its own, and runs between frames until it yields.
#include "app/web/page.hpp"
#include "app/web/web_jobs.hpp"

#include <emscripten/fiber.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <list>
#include <utility>
#include <vector>

namespace updraft::app {
namespace {

class SlicedJobs final : public JobSystem {
public:
    int thread_count() const override { return 1; }

    void submit(std::function<void()> job, Priority priority) override {
        // A job may wait for what it submits, and nothing else would run meanwhile.
        if (running_ != nullptr) {
            job();
            return;
        }
        Fiber& fiber = fibers_.emplace_back(Fiber{std::move(job), priority});
        emscripten_fiber_init(
            &fiber.context, [](void* self) { static_cast<SlicedJobs*>(self)->run_to_end(); }, this,
            fiber.stack.data(), bytes_of(fiber.stack), fiber.locals.data(), bytes_of(fiber.locals));
        call_page("requestSlice");
    }

    void yield() override {
        if (Clock::now() > slice_end_) end_slice();
    }

    void end_slice() {
        if (running_ != nullptr) emscripten_fiber_swap(&running_->context, &page_);
    }

    // Jobs take turns, and those of normal priority go first.
    void run_slice() {
        if (fibers_.empty()) return;
        auto next = std::ranges::find(fibers_, Priority::Normal, &Fiber::priority);
        if (next == fibers_.end()) next = fibers_.begin();
        running_ = &*next;
        slice_end_ = Clock::now() + slice;
        emscripten_fiber_init_from_current_context(&page_, page_locals_.data(), bytes_of(page_locals_));
        emscripten_fiber_swap(&page_, &next->context);
        running_ = nullptr;
        if (next->job)
            fibers_.splice(fibers_.end(), fibers_, next);
        else
            fibers_.erase(next);
        if (!fibers_.empty()) call_page("requestSlice");
    }

private:
    using Clock = std::chrono::steady_clock;
    // A frame that is due waits for at most about this long.
    static constexpr std::chrono::milliseconds slice{4};

    struct alignas(16) Block {
        std::array<std::byte, 1024> bytes;
    };
    using Memory = std::vector<Block>;
    static std::size_t bytes_of(const Memory& memory) { return memory.size() * sizeof(Block); }

    struct Fiber {
        std::function<void()> job; // The job is empty once it is done.
        Priority priority;
        Memory stack = Memory(1024);
        // Asyncify keeps WebAssembly's own variables here while the job is set aside.
        Memory locals = Memory(128);
        emscripten_fiber_t context{};
    };

    // A fiber's function must never return.
    void run_to_end() {
        running_->job();
        running_->job = nullptr;
        emscripten_fiber_swap(&running_->context, &page_);
    }

    std::list<Fiber> fibers_;
    Fiber* running_ = nullptr;
    Clock::time_point slice_end_;
    emscripten_fiber_t page_{};
    Memory page_locals_ = Memory(16);
};

SlicedJobs sliced_jobs;

} // namespace

JobSystem& web_jobs() { return sliced_jobs; }

void run_job_slice() { sliced_jobs.run_slice(); }

void give_way_to_page() { sliced_jobs.end_slice(); }

} // namespace updraft::app
