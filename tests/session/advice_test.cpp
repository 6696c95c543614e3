// The guide and the caddie in a scored game.
#include "game/aiming.hpp"
#include "session/screen_reader.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

TEST_CASE("The guide shows each disc's flight in calm air over level ground") {
    const Scratch home;
    TestSession played(home, load_world("valley"));
    // The third hole is steeply downhill.
    played.run(match::StartMatch{&match::golf(), 2});
    for (const int disc : {1, 4}) {
        played.run(session::SelectNumber{disc});
        const Throw held = played.session.stance().next_throw();
        const FlightResult usual = fly({.body = held.body, .release = held.release});
        CHECK(played.session.snapshot().preview->result.carry->distance_m() ==
              within(0.01, usual.carry->distance_m()));
        CHECK(fly(held).carry->distance_m() > usual.carry->distance_m() + 10);
    }
}

TEST_CASE("A rated round has three pieces of advice and a reload gives none back") {
    const Scratch home;
    {
        TestSession played(home, small_course());
        played.run(match::StartMatch{&match::putting()});
        const Release plain = played.session.stance().next_throw().release;
        played.take_advice();
        CHECK(played.session.stance().next_throw().release.launch_deg > plain.launch_deg);
        CHECK_THAT(ScreenReader(played.session).screen.tip, mentions("Caddie"));
    }
    TestSession played(home, small_course());
    played.resume_latest();
    CHECK(played.match()->asks_left(0) == 2);
    for (const int left : {2, 1, 0}) {
        played.take_advice();
        CHECK(played.session.turns()->advice());
        CHECK(played.match()->asks_left(0) == left);
        played.play(1);
        played.run(game::Press::Next);
    }
    played.take_advice();
    CHECK_FALSE(played.session.turns()->advice());
    CHECK_THAT(played.told("advice"), mentions("you have had them"));
}

TEST_CASE("A casual round has free advice for the player's own hand and keeps its own best") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(session::ChangeSetting(&game::Settings::plays_rated, false));
    played.run(session::ChangeSetting(&game::Settings::left_handed, true));
    played.run(match::StartMatch{&match::golf()});
    while (played.match()->turn()) {
        played.take_advice();
        CHECK(game::is_left_handed(played.session.turns()->advice().value().release.style));
        played.play(1);
        played.run(game::Press::Next);
    }
    const match::Venue venue = match::venue_of(played.session.game().world());
    CHECK(played.records().best(venue, &match::golf(), Skill::Amateur, game::Controls::Assisted, false));
    CHECK_FALSE(played.records().best(venue, &match::golf(), Skill::Amateur, game::Controls::Assisted, true));
}

} // namespace
} // namespace updraft::test
