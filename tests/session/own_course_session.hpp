#pragma once

#include "session/editing_session.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace updraft::test {

// A session that makes courses of its own, and leaves games and throws on them.
struct OwnCourseSession : EditingSession {
    explicit OwnCourseSession(const Scratch& home) : EditingSession(home, false) {}

    std::vector<editor::ListedCourse> own() const {
        std::vector<editor::ListedCourse> courses = session.editor().courses();
        std::erase_if(courses, [](const editor::ListedCourse& course) { return !course.is_own; });
        return courses;
    }

    // Adds a hole to the open course or to a new one, and returns the file that then holds the course.
    std::string add_hole(double east_m, bool is_new, bool is_saved = true) {
        run(editor::Open{is_new});
        run(editor::AddHole{{east_m, 0}, {east_m, 20}});
        if (is_saved) run(editor::Action::Save);
        run(editor::Action::Close);
        return world().def().options.course;
    }

    void save_throw(const std::string& name) {
        while (session.game().phase() != game::Phase::Flight) run(game::Press::Next);
        run(session::Shortcut::Keep);
        run(lab::OnThrow{lab::OnThrow::Verb::Rename, throws().back().id, name});
    }

    // Leaves a best at golf, a putting drill that is unfinished after one putt, and a saved throw.
    void leave_records() {
        run(match::StartMatch{&match::golf()});
        play();
        run(match::LeaveMatch());
        run(match::StartMatch{&match::putting()});
        play(1);
        run(match::LeaveMatch());
        save_throw("Kept");
    }

    std::optional<double> golf_best_here(bool is_rated = true) {
        return records().best(match::venue_of(world()), &match::golf(), Skill::Amateur,
                              game::Controls::Assisted, is_rated);
    }

    // Returns the errors since the last call, one to a line.
    std::string errors() {
        std::string lines;
        for (const game::Message& message : session.take_messages())
            if (message.is_error) lines += message.text + "\n";
        return lines;
    }

    // Waits for long enough to see what another window has changed.
    void catch_up() {
        wait(0.6);
        world();
    }
};

} // namespace updraft::test
