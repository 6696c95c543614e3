#include "session/screen_reader.hpp"
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <filesystem>

namespace updraft::test {
namespace {

const std::string two_discs = "name,speed,glide,turn,fade,mass\nFast,12,5,-1,3,170\nSlow,2,3,0,1,160\n";

TEST_CASE("An imported bag is kept and rounds choose from it") {
    const Scratch home;
    {
        TestSession first(home, small_course());
        first.run(session::OpenFile{home.write("bag.csv", two_discs)});
        first.run(session::OpenFile{home.write("more.csv", "name,body\nSlow,putter\nSlow,putter")});
        first.run(game::SelectBody{game::own_disc_id(0)});
        CHECK(first.session.stance().in_hand().body->def().name == "Fast");
        first.session.finish();
    }
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf()});
    CHECK(played.session.stance().bag().entries().size() == 3);
    CHECK(played.session.stance().in_hand().body->def().name == "Slow");
    played.run(match::StartMatch{&match::golf(), 1});
    played.run(session::SelectNumber{1});
    CHECK(played.session.stance().next_throw().body->mass().mass_kg == Approx(0.17));
}

TEST_CASE("A disc's wear is kept through edits and restarts, and can be taken off again") {
    const Scratch home;
    const auto type = [](TestSession& played, const char* label, const char* typed) {
        ScreenReader(played.session).type(label, typed);
        played.wait(0.05);
        return played.session.settings().bag_in_use().at(0).body->disc()->numbers.value();
    };
    {
        TestSession first(home);
        click(first, {"Menu", "Bag"});
        CHECK(type(first, "Wear", "100") == FlightNumbers{2, 3, -1.5, 0});
        CHECK(type(first, "Mass", "170") == FlightNumbers{2, 3, -1.5, 0});
        CHECK(type(first, "Fade", "3") == FlightNumbers{2, 3, -1.5, 2});
        first.session.finish();
    }
    TestSession second(home);
    click(second, {"Menu", "Bag"});
    CHECK_THAT(ScreenReader(second.session).words, mentions("it flies like"));
    CHECK(type(second, "Name", "Old friend") == FlightNumbers{2, 3, -1.5, 2});
    CHECK(type(second, "Wear", "0") == FlightNumbers{2, 3, 0, 3});
    CHECK(second.session.settings().bag.at(0).body->mass().mass_kg == Approx(0.17));
}

std::string names_in(const BagDiscs& bag) {
    std::string names;
    for (const BagDisc& disc : bag) names += disc.name + (disc.body ? " " : "? ");
    return names;
}

TEST_CASE("Two windows keep and show each other's discs and names and keys") {
    const Scratch home;
    TestSession first(home);
    TestSession second(home);
    first.run(session::OpenFile{home.write("bag.csv", two_discs)});
    first.run(session::ChangeSetting(&game::Settings::names, {"Åsa"}));
    first.run(session::ChangeSetting(&game::Settings::keys, {{"rise", 81}}));
    first.session.save_pending_settings();
    first.session.wait_for_files();
    second.run(session::OpenFile{home.write("more.csv", "name,body\nSpare,putter")});
    second.run(session::ChangeSetting(&game::Settings::names, {"", "Bo"}));
    second.run(session::ChangeSetting(&game::Settings::keys, {{"sink", 69}}));
    second.run(session::ChangeSetting(&game::Settings::tips_seen, 1));
    second.wait(1);
    first.wait(1);
    const TestSession later(home);
    for (const TestSession* window : std::array<const TestSession*, 3>{&first, &second, &later}) {
        const game::Settings& settings = window->session.settings();
        CHECK(names_in(settings.bag) == "Spare Fast Slow ");
        CHECK(settings.names == std::array<std::string, 4>{"Åsa", "Bo"});
        CHECK(settings.keys.size() == 2);
    }
}

TEST_CASE("Two windows that change one disc keep both changes and a disc that was changed is not removed") {
    const BagDiscs& base = shipped_bag();
    BagDiscs mine = base;
    BagDiscs theirs = base;
    mine[0].name = "Mine";
    theirs[0].mass_kg = 0.15;
    theirs[5].mass_kg = 0.16;
    mine.resize(4);
    const BagDiscs bag = game::merged_bag({}, mine, theirs);
    REQUIRE(bag.size() == 5);
    CHECK(bag[0].name == "Mine");
    CHECK(bag[0].mass_kg == 0.15);
    CHECK(bag[4] == theirs[5]);
}

TEST_CASE("A slider's changes to a disc are undone together and its other changes one by one") {
    game::BagHistory history;
    BagDiscs bag = shipped_bag();
    const auto change = [&](auto BagDisc::*part, const auto& value) {
        const BagDiscs before = bag;
        bag[0].*part = value;
        history.note(before, bag);
    };
    change(&BagDisc::name, "Rocket");
    for (const double mass_kg : {0.17, 0.16, 0.15}) change(&BagDisc::mass_kg, mass_kg);
    bag = history.undo(bag);
    CHECK(bag[0].name == "Rocket");
    CHECK(bag[0].mass_kg == shipped_bag()[0].mass_kg);
    CHECK(history.undo(bag) == shipped_bag());
}

TEST_CASE("Removing and replacing discs can be undone step by step") {
    const Scratch home;
    TestSession played(home);
    const BagDiscs& bag = played.session.settings().bag;
    played.run(session::OpenFile{home.write("bag.csv", two_discs)});
    played.run(session::OpenFile{home.write("more.csv", "name,body\nSlow,putter")});
    played.run(session::ChangeSetting(&game::Settings::bag, BagDiscs{bag[1]}));
    CHECK(played.session.services().preferences.bag_history().undo_words() == "Undo removing Fast");
    played.run(session::ChangeSetting(&game::Settings::bag, {}));
    played.wait(2);

    played.run(session::UndoBagChange());
    CHECK(names_in(bag) == "Slow ");
    played.run(session::UndoBagChange());
    CHECK(names_in(bag) == "Fast Slow ");
    played.run(session::UndoBagChange());
    CHECK(TestSession(home).session.settings().bag.at(1).source == "2/3/0/1");
    played.run(session::UndoBagChange());
    CHECK(bag.empty());
}

TEST_CASE("A disc whose file has gone is left out of a round and stays in the bag") {
    const Scratch home;
    {
        TestSession first(home, small_course());
        home.write("mine.toml", golf_disc_file);
        first.run(session::OpenFile{home.write("bag.csv", "name,body\nMine,mine.toml\nPutter,putter")});
        first.session.finish();
    }
    std::filesystem::remove(home.path("mine.toml"));
    TestSession played(home, small_course());
    CHECK_THAT(played.told("Mine"), mentions("left out"));
    played.run(match::StartMatch{&match::golf()});
    CHECK(played.session.stance().bag().entries().size() == 1);
    CHECK(played.session.settings().bag.size() == 2);
}

TEST_CASE("A bag and controls from the command line are not saved") {
    const Scratch home;
    const auto world = small_course();
    session::Session session({.body = {"driver", load_body("driver")},
                              .world = world,
                              .store = {home.path(""), home.path("")},
                              .controls = game::Controls::Assisted,
                              .mode = &match::golf(),
                              .bag = read_bag_file(home.write("bag.csv", two_discs)).discs},
                             test_jobs());
    CHECK(session.stance().phase() == game::Phase::Aim);
    CHECK(session.stance().in_hand().body->def().name == "Slow");
    CHECK_FALSE(session.snapshot().takes_swing);
    session.send(session::ChangeSetting(&game::Settings::volume, 0.5));
    session.finish();
    const game::Settings saved = saves::Store(home.path(""), home.path("")).load_settings();
    CHECK(saved == game::Settings{.volume = 0.5});
}

} // namespace
} // namespace updraft::test
