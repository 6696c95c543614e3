// The caddie at a person's side. It plans in the background, as the computer would. It knows the mean wind,
// and for a putt the gust too.
#pragma once

#include "core/background_task.hpp"
#include "match/mode.hpp"

namespace updraft::match {

class Computer;

// Returns the thrower that the caddie plans a person's shots for.
Thrower advised_thrower(const Match& match, bool is_left_handed);

class Adviser {
public:
    Adviser(Bodies discs, JobSystem& jobs) : discs_(std::move(discs)), planner_(jobs) {}

    void ask(const Match& match, const Turn& turn, bool is_left_handed);
    // Returns the answer once, when it is ready.
    std::optional<Throw> poll() { return planner_.poll(); }
    void cancel() { planner_.cancel(); }
    bool is_thinking() const { return planner_.is_busy(); }

private:
    Bodies discs_;
    bool is_left_handed_ = false;
    std::shared_ptr<Computer> computer_; // Only the task uses it, and the task may outlive the adviser.
    BackgroundTask<Throw> planner_;
};

} // namespace updraft::match
