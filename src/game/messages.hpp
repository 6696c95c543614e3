// What the player is to be told.
#pragma once

#include "core/job_queue.hpp"
#include "core/platform.hpp"

#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace updraft::game {

struct Message {
    std::string text;
    bool is_error;
};

class Messages {
public:
    void add(Message message) { waiting_.push_back(std::move(message)); }
    void notice(std::string text) { waiting_.push_back({std::move(text), false}); }
    // Reports that something is saved or kept, and for how long, if that is not for good.
    void saved(const std::string& text) {
        notice(platform::files_last() ? text : text + ", but only until this page closes");
    }
    void error(std::string text) { waiting_.push_back({std::move(text), true}); }

    // Bad input, or a lack of disk, memory or threads, becomes an error message and false.
    template <class Work>
    bool attempt(const Work& work) {
        try {
            work();
            return true;
        } catch (const std::runtime_error& fault) {
            error(fault.what());
        } catch (const std::bad_alloc&) {
            error("There is not enough memory for that");
        }
        return false;
    }

    // Uses each result that is ready. Work that failed becomes an error message.
    void deliver(JobQueue& queue) {
        for (bool has_more = true; has_more;) attempt([&] { has_more = queue.deliver_one(); });
    }

    std::vector<Message> take() { return std::exchange(waiting_, {}); }

private:
    std::vector<Message> waiting_;
};

} // namespace updraft::game
