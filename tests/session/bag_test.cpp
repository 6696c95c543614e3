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
        CHECK(first.session.game().in_hand().body->def().name == "Fast");
        first.session.finish();
    }
    TestSession played(home, small_course());
    const game::Game& game = played.session.game();
    played.run(match::StartMatch{&match::golf()});
    CHECK(game.bag().entries().size() == 3);
    CHECK(game.in_hand().body->def().name == "Slow");
    played.run(match::StartMatch{&match::golf(), 1});
    played.run(session::SelectNumber{1});
    CHECK(game.next_throw().body->mass().mass_kg == Approx(0.17));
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
    CHECK(played.session.game().bag().entries().size() == 1);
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
    CHECK(session.game().phase() == game::Phase::Aim);
    CHECK(session.game().in_hand().body->def().name == "Slow");
    CHECK_FALSE(session.game().takes_swing());
    session.send(session::ChangeSetting(&game::Settings::volume, 0.5));
    session.finish();
    const game::Settings saved = saves::Store(home.path(""), home.path("")).load_settings();
    CHECK(saved == game::Settings{.volume = 0.5});
}

} // namespace
} // namespace updraft::test
