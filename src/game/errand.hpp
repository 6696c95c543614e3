// Work that runs off the game's thread. Only the latest request matters, and nothing here ever waits.
#pragma once

#include "core/platform.hpp"

#include <updraft/volley.hpp>

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

namespace updraft::game {

template <class Answer>
class Errand {
public:
    using Work = std::function<Answer(Volley&, const std::atomic<bool>& stop)>;

    Errand() = default;
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand() { cancel(); }

    // Replaces what is waiting. What is running goes on, so a stream of requests still gets answers.
    void queue(Work work) { waiting_ = std::move(work); }

    void cancel() {
        waiting_ = nullptr;
        stop_ = true;
    }

    bool is_busy() const { return waiting_ || (running_.valid() && !stop_); }

    // Call it every frame. Returns each answer once.
    std::optional<Answer> poll() {
        std::optional<Answer> answer;
        if (running_.valid()) {
            if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return answer;
            answer = running_.get();
            if (stop_) answer.reset();
        }
        if (waiting_) {
            stop_ = false;
            running_ = std::async(std::launch::async, [this, work = std::exchange(waiting_, nullptr)] {
                platform::lower_thread_priority();
                Volley volley;
                return work(volley, stop_);
            });
        }
        return answer;
    }

private:
    std::atomic<bool> stop_ = false;
    Work waiting_;
    std::future<Answer> running_; // Last, since it waits for the thread as it goes.
};

} // namespace updraft::game
