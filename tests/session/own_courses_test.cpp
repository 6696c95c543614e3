// Courses and saved throws that are renamed and deleted: at once, after a restart, and in a second window.
#include "formats/file_io.hpp"
#include "options/throw_description.hpp"
#include "session/own_course_session.hpp"

#include <filesystem>

namespace updraft::test {
namespace {

using session::DeleteCourse;
using session::RenameCourse;

TEST_CASE(
    "A course that is renamed from outside the editor keeps its draft and its records in every window") {
    const Scratch home;
    OwnCourseSession first(home);
    const std::string file = first.add_hole(0, true);
    first.leave_records();
    const std::string draft = first.add_hole(40, false, false);
    first.run(session::OpenCourse{file});
    OwnCourseSession second(home);
    second.run(session::OpenCourse{file});

    first.run(RenameCourse{file, "  Åsa's \"links\"\n"});
    CHECK(first.world().def().course.name == "Åsa's \"links\"");
    second.catch_up();
    CHECK(second.world().def().course.name == "Åsa's \"links\"");
    CHECK(second.golf_best_here());

    OwnCourseSession later(home);
    REQUIRE(later.own().size() == 2);
    CHECK(later.own()[1].name == "Åsa's \"links\"");
    later.resume_latest();
    REQUIRE(later.match() != nullptr);
    CHECK(later.world().def().options.course == file);

    // The draft is still that course's own, so saving it makes no second course.
    later.run(session::OpenCourse{draft});
    later.add_hole(80, false);
    REQUIRE(later.own().size() == 1);
    CHECK(later.world().def().course.holes.size() == 3);
    CHECK((first.errors() + second.errors() + later.errors()).empty());
}

TEST_CASE("A deleted course leaves the world and the list while its game resumes and its throw replays") {
    const Scratch home;
    OwnCourseSession first(home);
    const bool is_saved = GENERATE(true, false);
    const std::string file = first.add_hole(0, true, is_saved);
    first.leave_records();
    OwnCourseSession second(home);
    second.run(session::OpenCourse{file});
    if (is_saved) first.add_hole(40, false, false);

    first.run(DeleteCourse{file});
    CHECK(first.own().empty());
    CHECK(first.world().def().options.course.empty());
    CHECK(first.world().def().course.holes.empty());
    second.catch_up();
    CHECK(second.own().empty());
    CHECK(second.world().def().course.holes.empty());

    // A new course of the same name must not be taken for the deleted one.
    first.add_hole(-60, true);
    CHECK_FALSE(first.golf_best_here());
    OwnCourseSession later(home);
    later.run(lab::OnThrow{lab::OnThrow::Verb::Replay});
    CHECK(later.world().def().course.holes.at(0).tee_m().x == 0);
    CHECK(later.golf_best_here());
    second.resume_latest();
    REQUIRE(second.match() != nullptr);
    CHECK(second.match()->rulings().size() == 1);
    CHECK((first.errors() + second.errors() + later.errors()).empty());

    later.run(DeleteCourse{file});
    CHECK_THAT(later.errors(), mentions("no longer there"));
}

TEST_CASE("A match goes on while its course is deleted and deleting a draft leaves the saved course") {
    const Scratch home;
    OwnCourseSession played(home);
    const std::string file = played.add_hole(0, true);
    played.run(DeleteCourse{played.add_hole(40, false, false)});
    CHECK(played.world().def().options.course == file);
    CHECK(played.world().def().course.holes.size() == 1);

    played.run(match::StartMatch{&match::putting()});
    played.play(1);
    played.run(DeleteCourse{file});
    played.play(1);
    played.run(match::LeaveMatch());
    CHECK(played.world().def().course.holes.empty());
    played.resume_latest();
    REQUIRE(played.match() != nullptr);
    CHECK(played.match()->rulings().size() == 2);
}

TEST_CASE("Only the player's own courses are renamed or deleted and only to a free name") {
    const Scratch home;
    OwnCourseSession played(home);
    const std::string file = played.add_hole(0, true);
    const std::string text = contents(file);
    const auto refusal = [&](const session::Command& command) {
        played.run(command);
        return played.errors();
    };
    CHECK(refusal(DeleteCourse{"thornwood"}) ==
          "Thornwood comes with Updraft, so it cannot be renamed or deleted\n");
    CHECK_THAT(refusal(RenameCourse{"valley", "Mine"}), mentions("comes with Updraft"));
    CHECK_THAT(refusal(DeleteCourse{home.write("outside.toml", text)}), mentions("Only your own"));
    CHECK_THAT(refusal(RenameCourse{file, " "}), mentions("needs a name"));
    CHECK_THAT(refusal(RenameCourse{file, "Thornwood"}), mentions("Another course"));
    played.run(editor::Open());
    CHECK_THAT(refusal(DeleteCourse{file}), mentions("open in the editor"));
    CHECK(contents(file) == text);
    CHECK(contents(home.path("outside.toml")) == text);
}

TEST_CASE("A game of release 0.2 resumes after its course has been renamed or deleted") {
    const Scratch home;
    std::filesystem::copy(UPDRAFT_TEST_DATA "/release-0.2", home.path(""),
                          std::filesystem::copy_options::recursive);
    OwnCourseSession played(home);
    const std::string file = played.own().at(0).source;
    played.run(GENERATE(true, false) ? session::Command(RenameCourse{file, "Top field"})
                                     : DeleteCourse{file});
    REQUIRE(played.records().unfinished.back().venue.name == "Back field in Flat");
    played.resume_latest();
    REQUIRE(played.match() != nullptr);
    CHECK(played.golf_best_here(false) == -2);
}

TEST_CASE("Saved throws follow another window's saves and renames and deletions") {
    const Scratch home;
    OwnCourseSession first(home);
    OwnCourseSession second(home);
    const auto names = [](const TestSession& played) {
        std::string text;
        for (const lab::KeptThrow& kept : played.throws()) text += kept.name + ";";
        return text;
    };
    first.save_throw("One");
    first.run(game::Press::Next);
    first.wait(0.2);
    first.save_throw("Two");
    second.catch_up();
    REQUIRE(names(second) == "One;Two;");

    second.run(lab::OnThrow{lab::OnThrow::Verb::Rename, second.throws()[1].id, "Best"});
    second.run(lab::OnThrow{lab::OnThrow::Verb::Remove, second.throws()[0].id});
    first.catch_up();
    second.catch_up();
    CHECK(names(first) == "Best;");
    CHECK(names(second) == "Best;");
    CHECK(names(TestSession(home)) == "Best;");
}

TEST_CASE("A throw's link is listed once however often it is opened") {
    const auto link_at = [](double speed_mps) {
        ThrowDescription given{.body = "putter"};
        given.numbers["speed"] = speed_mps;
        return session::OpenLink{link_to({"Gift", make_throw(given, make_body(given), nullptr), "flat", {}})};
    };
    const Scratch home;
    TestSession first(home);
    first.press(link_at(8), 2);
    REQUIRE(first.throws().size() == 1);
    first.run(lab::OnThrow{lab::OnThrow::Verb::Save});
    first.run(lab::OnThrow{lab::OnThrow::Verb::Rename, lab::OnThrow::selected, "Mine"});

    TestSession later(home);
    later.run(link_at(8));
    REQUIRE(later.throws().size() == 1);
    CHECK(later.throws()[0].name == "Mine");
    later.run(link_at(9));
    CHECK(later.throws().size() == 2);

    // A page opens the link in its address before it has read the saved throws.
    lab::Logbook logbook;
    lab::KeptThrow unsaved = first.throws()[0];
    unsaved.file.clear();
    logbook.add(unsaved);
    logbook.add_saved(later.throws()[0]);
    REQUIRE(logbook.throws().size() == 1);
    CHECK(logbook.throws()[0].file == later.throws()[0].file);
}

TEST_CASE("A page's messages name a stored file without its folders") {
    CHECK(without_folders("/stored/updraft/courses/a b.toml:3: world names /stored/opened/2/w.toml, 4 m/s",
                          "/stored") == "a b.toml:3: world names w.toml, 4 m/s");
}

} // namespace
} // namespace updraft::test
