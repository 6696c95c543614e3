// Into a lesson's world, and back.
#include "session/session.hpp"

namespace updraft::session {

void Session::open_lesson(const lab::Lesson& lesson) {
    // Throws that are still in the air belong to what came before.
    land_throws();
    const WorldDef& here = game_.world().def();
    if (here.source == lab::lesson_world && here.options == HeightmapOptions() && !editor_.is_open()) {
        lab_.begin_lesson(lesson);
        return;
    }
    before_lessons_ = {here.source, here.options};
    open_world(lab::lesson_world, {}, [this, &lesson](bool is_open) {
        if (is_open) lab_.begin_lesson(lesson);
    });
}

void Session::handle(LeaveLesson /*command*/) {
    if (!lab().lesson) return;
    land_throws();
    lab_.end_lesson();
    const auto& [world, options] = before_lessons_;
    open_world(world, options, [](bool /*is_open*/) {});
}

} // namespace updraft::session
