// What earlier releases stored opens whole. The files in release-0.2 were made by playing that release.
#include "formats/course_file.hpp"
#include "session/editing_session.hpp"

#include <filesystem>

namespace updraft::test {
namespace {

struct OldHome : Scratch {
    OldHome() {
        std::filesystem::copy(UPDRAFT_TEST_DATA "/release-0.2", path(""),
                              std::filesystem::copy_options::recursive);
    }
};

std::optional<double> best_here(const TestSession& played, const match::Mode& mode,
                                Skill skill = Skill::Amateur) {
    return played.records().best(match::venue_of(played.session.game().world()), &mode, skill,
                                 game::Controls::Assisted);
}

TEST_CASE("Every game that release 0.2 left unfinished resumes on its own course") {
    const OldHome home;
    TestSession played(home);
    const match::Records before = played.records();
    REQUIRE(before.unfinished.size() == 4);
    REQUIRE(before.history.size() == 3);
    for (const match::Unfinished& saved : before.unfinished) {
        played.run(match::ResumeMatch{saved.id});
        REQUIRE(played.match() != nullptr);
        CHECK(match::venue_of(played.session.game().world()).name == saved.venue.name);
        CHECK(played.match()->def() == saved.def);
        CHECK(played.match()->rulings() == saved.rulings);
        CHECK(played.match()->turn().value().stage == saved.next_stage());
    }
    CHECK(best_here(played, match::golf()) == -2);

    // The records are written again here, and the game that is played ends.
    played.play();
    const TestSession later(home, load_world("valley"));
    CHECK(best_here(later, match::javelin()) == 48.53);
    for (const match::Unfinished& saved : std::span(before.unfinished).first(3))
        CHECK(later.records().find_unfinished(saved.id)->rulings == saved.rulings);
    CHECK(std::ranges::equal(before.history, std::span(later.records().history).first(3)));
}

TEST_CASE("The bag of release 0.2 keeps its twins apart") {
    const OldHome home;
    TestSession first(home);
    TestSession second(home);
    BagDiscs bag = first.session.settings().bag;
    REQUIRE(bag.size() == 3);
    CHECK(first.session.settings().names[0] == "Åsa");
    const BagDiscs all = bag;
    bag.pop_back();
    first.run(session::ChangeSetting(&game::Settings::bag, bag));
    bag = all;
    bag[1].name = "Slower";
    second.run(session::ChangeSetting(&game::Settings::bag, bag));
    first.session.finish();
    second.session.finish();
    const BagDiscs stored = TestSession(home).session.settings().bag;
    REQUIRE(stored.size() == 2);
    CHECK(stored[1].name == "Slower");
}

TEST_CASE("A course of release 0.2 keeps its file and its records through a rename") {
    const OldHome home;
    EditingSession editing(home, false);
    const std::string file = home.path("courses/back-field.toml");
    editing.run(session::OpenCourse{file});
    editing.run(editor::Open());
    editing.run(editor::Rename{"Front field"});
    editing.run(editor::Action::Save);
    CHECK(read_course(file).course.name == "Front field");
    CHECK(editing.world().def().course.name == "Front field");
    CHECK(best_here(editing, match::golf()) == -2);

    TestSession later(home);
    later.resume_latest();
    CHECK(later.session.game().world().def().course.name == "Front field");
}

TEST_CASE("A throw that release 0.2 saved on a draft loads before and after the draft is saved") {
    const OldHome home;
    for (const bool is_draft : {true, false}) {
        EditingSession played(home, false);
        played.run(lab::OnThrow{lab::OnThrow::Verb::Load});
        CHECK(played.session.stance().next_throw().release.speed_mps == 3);
        CHECK(played.world().def().course.name == "Half done");
        CHECK(editor::CourseFolder::is_draft(played.world().def().options.course) == is_draft);
        played.run(editor::Open());
        played.run(editor::Action::Save);
    }
}

TEST_CASE("The first release's records stay with the shipped valley") {
    const Scratch home;
    const std::string old_text = contents(UPDRAFT_TEST_DATA "/format-1/records.json");
    home.write("records.json", replaced(old_text, "Small in Flat", "Valley Nine in Valley"));
    const bool is_flooded = GENERATE(true, false);
    TestSession played(
        home, load_world("valley", {.water_level_m = is_flooded ? std::optional(9.0) : std::nullopt}));
    const match::Records before = played.records();
    if (!is_flooded) played.run(session::OpenLink{contents(UPDRAFT_TEST_DATA "/links/same_name.link")});
    CHECK_FALSE(best_here(played, match::javelin(), Skill::Beginner));
    played.run(match::StartMatch{&match::golf()});
    played.play(1);

    TestSession later(home, load_world("valley"));
    CHECK(best_here(later, match::javelin(), Skill::Beginner) == 31.25);
    later.run(match::ResumeMatch{before.unfinished.at(0).id});
    CHECK(later.match()->rulings() == before.unfinished[0].rulings);
}

} // namespace
} // namespace updraft::test
