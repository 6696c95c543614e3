#include "game/land_effect.hpp"
#include "match/round_code.hpp"
#include "session/editing_session.hpp"
#include "session/screen_reader.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

TEST_CASE("The line after a throw names the land's wind only when that decided it") {
    Throw setup = throw_of("frisbee", {.speed_mps = 12, .spin_rpm = 1000, .heading_deg = 270},
                           {.wind_mps = 6, .wind_from_deg = 270});
    const auto words = [&] {
        const auto effect = game::land_effect_of(recorded(setup));
        return effect ? effect->words(Units::Metric) : "";
    };
    CHECK(words().empty());
    setup.surroundings = load_world("headland");
    setup.from_m = {-159, -3};
    CHECK_THAT(words(), mentions("Rising air moved it"));
    setup.air.wind_mps = 0.2;
    CHECK(words().empty());
}

TEST_CASE("The wind follows a wood that is planted in the editor, and its undoing") {
    const Scratch home;
    EditingSession editing(home);
    editing.run(game::SetParameter{&parameter("wind"), 6});
    const auto speed_mps = [&] {
        const World& world = editing.world();
        return glm::length(Wind({.wind_mps = 6}).mean_mps({-80, 30, 2}, world));
    };
    CHECK(speed_mps() == within(0.01, 6));
    editing.run(Wood{{{{-80, 30}}, 60}, 400});
    CHECK(speed_mps() < 2);
    editing.run(editor::Action::Undo);
    CHECK(speed_mps() == within(0.01, 6));
}

TEST_CASE("A key shows the wind in free play, and a game hides it") {
    const Scratch home;
    TestSession player(home, load_world("headland"));
    CHECK_FALSE(player.session.snapshot().shows_flow);
    player.press(screens::Shortcut::Flow);
    CHECK(player.session.snapshot().shows_flow);
    CHECK_THAT(ScreenReader(player.session).screen.tip, mentions("Orange air rises"));
    player.run(match::StartMatch{&match::golf()});
    REQUIRE(player.match() != nullptr);
    player.press(screens::Shortcut::Flow, 2);
    CHECK_FALSE(player.session.snapshot().shows_flow);
}

TEST_CASE("A round in a chosen wind keeps it through a reload, and sets no best") {
    const Scratch home;
    const auto headland = load_world("headland");
    {
        TestSession player(home, headland);
        player.run(match::StartMatch{.mode = &match::golf(), .wind = match::MeanWind{3.5, 90}});
        CHECK(player.session.game().sandbox().wind().air().wind_from_deg == 90);
        player.play(2);
    }
    TestSession player(home, headland);
    player.resume_latest();
    CHECK(player.match()->air().wind_from_deg == 90);
    player.play();
    CHECK(player.records().bests.empty());
    CHECK(match::read_round_code(player.records().history.at(0).code).def.wind == match::MeanWind{3.5, 90});
}

TEST_CASE("The dial shows the wind where the player stands") {
    const Scratch home;
    TestSession player(home, load_world("headland"));
    player.run(game::SetParameter{&parameter("gust"), 0});
    player.run(game::GoTo{{40, 54}, 0});
    CHECK(glm::length(player.session.game().wind_here_mps()) > 5.5);
    player.run(game::GoTo{{172, -48}, 0});
    CHECK(glm::length(player.session.game().wind_here_mps()) < 2.5);
}

} // namespace
} // namespace updraft::test
