// Files are read and written while frames go on.
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <cstdlib>
#include <deque>
#include <utility>

namespace updraft::test {
namespace {

// Holds its jobs back, as a stalled disk would.
class HeldJobs final : public JobSystem {
public:
    int thread_count() const override { return 1; }
    void submit(std::function<void()> job, Priority priority) override {
        if (is_holding && priority == Priority::Normal)
            held_.push_back(std::move(job));
        else
            job();
    }
    void release() {
        is_holding = false;
        for (const std::function<void()>& job : std::exchange(held_, {})) job();
    }

    bool is_holding = false;

private:
    std::deque<std::function<void()>> held_;
};

struct StalledSession {
    explicit StalledSession(const Scratch& home)
        : session({{"driver", load_body("driver")}, small_course(), {}, {home.path(""), home.path("")}, 1},
                  jobs) {
        jobs.is_holding = true;
    }
    ~StalledSession() { jobs.release(); }

    void run(const session::Command& command, int times = 1) {
        for (int i = 0; i < times; ++i) {
            session.send(command);
            session.update(0.05);
        }
    }
    void release() {
        jobs.release();
        session.wait_for_files();
    }

    HeldJobs jobs;
    session::Session session;
};

TEST_CASE("Frames go on and show progress while a world is opened") {
    const Scratch home;
    StalledSession stalled(home);
    stalled.jobs.is_holding = false;
    // A grid that is named as a sheet might be.
    stalled.session.send(session::OpenFile{home.write("hill.txt", "ncols 2 nrows 2 cellsize 10 1 2 3 4")});
    stalled.session.wait_for_files();
    CHECK(stalled.session.game().world().def().name == "hill.txt");

    stalled.jobs.is_holding = true;
    stalled.run(session::OpenFile{"flat"});
    stalled.jobs.release();
    stalled.jobs.is_holding = true;
    stalled.run(game::Press::Next);
    CHECK(stalled.session.game().phase() == game::Phase::Aim);
    CHECK_THAT(stalled.session.screen({}).progress.value().words, mentions("Opening flat"));
    stalled.release();
    CHECK(stalled.session.game().world().def().name == "Flat");
    CHECK_FALSE(stalled.session.screen({}).progress);
}

TEST_CASE("A match goes on while its records wait for the disk") {
    const Scratch home;
    StalledSession stalled(home);
    stalled.run(session::ChangeSetting(&game::Settings::controls, game::Controls::Assisted));
    stalled.run(match::StartMatch{&match::javelin()});
    stalled.run(game::Press::Next, 8);
    CHECK(stalled.session.turns()->turn().stage == 2);
    CHECK_FALSE(std::filesystem::exists(home.path("records.json")));
    stalled.release();
    CHECK(TestSession(home).session.matches().records().unfinished.at(0).rulings.size() == 2);
}

TEST_CASE("A throw that is saved twice and renamed before the disk answers has one file") {
    const Scratch home;
    StalledSession stalled(home);
    stalled.run(game::Press::Next, 3);
    stalled.run(session::Shortcut::Keep, 2);
    stalled.run(lab::OnThrow{lab::OnThrow::Verb::Rename, lab::OnThrow::selected, "Best"});
    stalled.release();
    CHECK(stalled.session.lab().logbook.throws().size() == 1);
    const TestSession again(home);
    REQUIRE(again.throws().size() == 1);
    CHECK(again.throws()[0].name == "Best");
}

TEST_CASE("Saved throws are read after the start and are listed in their order") {
    const Scratch home;
    {
        TestSession first(home);
        for (int i = 0; i < 12; ++i) {
            first.press(game::Press::Next, 4);
            first.session.finish();
            first.run(session::Shortcut::Keep);
        }
    }
    StalledSession stalled(home);
    stalled.run(game::Press::Next);
    CHECK(stalled.session.lab().logbook.throws().empty());
    stalled.release();
    const lab::Logbook& logbook = stalled.session.lab().logbook;
    REQUIRE(logbook.throws().size() == 12);
    CHECK(logbook.throws().front().name == "Driver 1");
    CHECK(logbook.selected()->name == "Driver 12");
}

TEST_CASE("A saved throw whose body has gone replays and says why it cannot be loaded") {
    const Scratch home;
    const std::string body = home.write("mine.toml", golf_disc_file);
    {
        TestSession first(home);
        first.run(session::OpenFile{body});
        first.press(game::Press::Next, 3);
        first.run(session::Shortcut::Keep);
    }
    std::filesystem::remove(body);
    TestSession second(home);
    second.run(lab::OnThrow{lab::OnThrow::Verb::Replay});
    CHECK(second.session.snapshot().replay);
    second.run(lab::OnThrow{lab::OnThrow::Verb::Load});
    CHECK_THAT(second.told("not thrown again"), mentions("mine.toml"));
    CHECK(second.session.game().in_hand().body->def().name == "Driver");
}

TEST_CASE("Exports go to the documents folder that the desktop names") {
    const Scratch home;
    setenv("HOME", home.path("").c_str(), 1);
    setenv("XDG_CONFIG_HOME", home.path("").c_str(), 1);
    unsetenv("XDG_DOCUMENTS_DIR");
    home.write("user-dirs.dirs", "# XDG_DOCUMENTS_DIR=\"/\"\nXDG_DOCUMENTS_DIR=\"$HOME/Meine Dokumente\"\n");
    std::filesystem::create_directory(home.path("Meine Dokumente"));
    TestSession played(home);
    played.press(game::Press::Next, 3);
    played.session.finish();
    played.run(lab::OnThrow{lab::OnThrow::Verb::ExportPath});
    CHECK_THAT(played.told("Wrote"), mentions("Meine Dokumente/Updraft/path-"));
}

} // namespace
} // namespace updraft::test
