// Undo and redo, as stacks of whole courses.
#pragma once

#include "editor/edits.hpp"

#include <deque>
#include <utility>

namespace updraft::editor {

class History {
public:
    static constexpr std::size_t most_steps = 1000;

    explicit History(CourseDescription course) : now_{std::move(course), {}} {}

    const Edited& now() const { return now_; }
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    bool is_dragging() const { return is_dragging_; }

    // The changes of one drag make one step. A change to nothing but the selection makes none.
    void change(Edited next, bool is_drag) {
        if (next.course != now_.course) {
            if (!(std::exchange(is_dragging_, is_drag) && is_drag)) past_.push_back(now_);
            if (past_.size() > most_steps) past_.pop_front();
            future_.clear();
        }
        now_ = std::move(next);
    }
    void select(const std::optional<Part>& part) { now_.selected = part; }
    void end_drag() { is_dragging_ = false; }
    void undo() { step(past_, future_); }
    void redo() { step(future_, past_); }

private:
    void step(std::deque<Edited>& from, std::deque<Edited>& to) {
        end_drag();
        if (from.empty()) return;
        to.push_back(std::exchange(now_, std::move(from.back())));
        from.pop_back();
    }

    Edited now_;
    std::deque<Edited> past_;
    std::deque<Edited> future_;
    bool is_dragging_ = false;
};

} // namespace updraft::editor
