// What the lab does during a lesson.
#include "lab/lab_controller.hpp"

namespace updraft::lab {

void LabController::begin_lesson(const Lesson& lesson) {
    close_replay();
    lab_.advisor.stop_search();
    for (const KeptThrow& kept : lab_.logbook.throws()) find(kept.id)->is_shown = false;
    send_(game::ClearSandbox());
    for (const game::Command& command : lesson.set_up()) send_(command);
    lab_.lesson = {&lesson, {}};
}

void LabController::end_lesson() {
    if (!lab_.lesson) return;
    close_replay();
    lab_.lesson.reset();
    send_(game::CameraMode::Thrower);
}

// One press throws, and a slider brings the body back to the hand.
bool LabController::offer_to_lesson(const Lesson& lesson, const game::Command& command) {
    const bool is_in_flight = game_.phase() == game::Phase::Flight;
    if (is_in_flight && std::holds_alternative<game::SetParameter>(command)) send_(game::Press::Back);
    const auto* press = std::get_if<game::Press>(&command);
    if (press == nullptr || *press != game::Press::Next) return false;
    if (lesson.has_flag())
        send_(game::TugCloth{0});
    else
        send_(is_in_flight ? game::Press::Again : game::Press::Next);
    return true;
}

// Only the last two trails are shown.
void LabController::note_in_lesson(OpenLesson& open, const game::ThrowEnded& ended) {
    lab_.logbook.skip_to_bright_colour();
    open.throw_ids.push_back(list(open.lesson->settings_of(ended.setup), ended).id);
    if (open.throw_ids.size() <= 2) return;
    if (KeptThrow* oldest = find(open.throw_ids.front())) oldest->is_shown = false;
    open.throw_ids.erase(open.throw_ids.begin());
}

} // namespace updraft::lab
