#include "session/activity.hpp"

#include "session/services.hpp"

#include <algorithm>
#include <utility>

namespace updraft::session {

void Activity::close() { services_.stack.close_above(below()); }

void ActivityStack::push(std::unique_ptr<Activity> activity) {
    if (!open_.empty()) {
        top().be_covered();
        activity->below_ = &top();
    }
    open_.push_back(std::move(activity));
}

void ActivityStack::close_above(const Activity& activity) {
    if (std::ranges::count(open_, &activity, &std::unique_ptr<Activity>::get) == 0) return;
    while (&top() != &activity) {
        top().leave();
        closed_.push_back(std::move(open_.back()));
        open_.pop_back();
    }
}

void ActivityStack::close_those_over() {
    const auto over = std::ranges::find_if(open_, &Activity::is_over);
    if (over != open_.end()) close_above((*over)->below());
}

} // namespace updraft::session
