// Whole games by swing, with no window.
#include "core/random.hpp"
#include "match/score_sheet.hpp"
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::test {
namespace {

using game::Press;
using SwingKind = match::SwingInput::Kind;

struct Swinger : TestSession {
    Swinger(const Scratch& home, const match::Mode& mode, Skill skill = Skill::Amateur,
            const std::shared_ptr<const World>& world = small_course())
        : TestSession(home, world, game::Controls::Swing) {
        run(session::ChangeSetting(&game::Settings::skill, skill));
        run(session::ChangeSetting(&game::Settings::plays_rated, false));
        run(match::StartMatch{&mode});
    }

    const match::TurnController& turns() const { return *session.turns(); }

    // From Aim, as Input would send it, with a frame every `frame_s` while the key is down.
    const match::PlayedThrow& swing(double late_s, double frame_s = 1e9) {
        const double held_s = turns().person()->swing_mark_s() + late_s;
        session.send(Press::Next);
        session.send(match::SwingInput{SwingKind::KeyDown, 0});
        session.send(Press::Next);
        for (int frame = 1; frame * frame_s < held_s; ++frame) {
            session.send(match::SwingInput{SwingKind::Clock, frame * frame_s});
            session.update(frame_s);
        }
        session.send(match::SwingInput{SwingKind::KeyUp, held_s});
        session.update(0);
        return turns().played().value();
    }

    match::Ruling land() {
        session.send(Press::Next);
        session.update(0);
        return turns().ruling().value();
    }

    // A player who takes any advice that is free, and whose timing has this standard deviation.
    double play_out(double noise_s) {
        QuickRandom random(7);
        for (;;) {
            if (turns().may_ask_caddie()) take_advice();
            swing(noise_s * random.normal());
            land();
            if (!turns().match().turn()) return turns().match().standing(0);
            run(Press::Next);
        }
    }
};

TEST_CASE("The same swing gives the same throw at any frame rate and on any attempt") {
    const match::Mode& mode = *GENERATE(&match::golf(), &match::javelin());
    const auto thrown = [&](double frame_s, int throws_before) {
        const Scratch home;
        Swinger played(home, mode);
        for (int i = 0; i < throws_before; ++i) {
            played.swing(0);
            played.press(Press::Next, 2);
        }
        const Throw setup = played.swing(0.03, frame_s).thrown;
        played.land();
        return std::pair(setup.release, played.turns().ruling()->place_m);
    };
    CHECK(thrown(1 / 144.0, 0) == thrown(0.23, 0));
    if (mode.traits.repeats_last_throw) CHECK(thrown(0.1, 2).first == thrown(0.1, 0).first);
}

TEST_CASE("A scripted player scores worse as their timing gets noisier") {
    const match::Mode& mode = *GENERATE(&match::golf(), &match::putting(), &match::javelin());
    std::vector<double> standings;
    for (const double noise_s : {0.0, 0.06, 0.25}) {
        const Scratch home;
        Swinger played(home, mode);
        standings.push_back(played.play_out(noise_s));
        // The best of six hides the noise, so the javelin is judged by all of its throws.
        if (&mode != &match::javelin()) continue;
        standings.back() = 0;
        for (const match::Ruling& ruling : played.turns().match().rulings()) standings.back() += ruling.score;
    }
    CAPTURE(mode.traits.name.value, standings);
    CHECK_FALSE(mode.beats(standings[1], standings[0]));
    CHECK_FALSE(mode.beats(standings[2], standings[1]));
    CHECK(mode.beats(standings[0], standings[2]));
}

TEST_CASE("A run-up gives speed and risks the line") {
    const Scratch home;
    Swinger played(home, match::javelin());
    const match::PlayedThrow perfect = played.swing(0);
    CHECK(perfect.thrown == perfect.aimed);
    const match::Ruling on_the_mark = played.land();
    played.run(Press::Next);
    CHECK(played.session.stance().player().place_m.y == Approx(-7.8));

    const match::PlayedThrow early = played.swing(-0.6);
    CHECK(early.thrown.release.speed_mps < 0.85 * early.aimed.release.speed_mps);
    CHECK(early.thrown.from_m.y == within(0.01, -3.75));
    CHECK(played.land().score < 0.75 * on_the_mark.score);
    played.run(Press::Next);
    played.swing(0.11);
    CHECK(played.land().call == match::Call::FootFault);
}

TEST_CASE("A throw is reviewed beside the one that was aimed") {
    const Scratch home;
    Swinger played(home, match::putting(), Skill::Beginner);
    const auto review = [&](double late_s) {
        if (played.turns().may_ask_caddie()) played.take_advice();
        played.swing(late_s);
        const match::Ruling ruling = played.land();
        std::string words = match::cost_words(played.turns().match(), played.turns().turn(), ruling,
                                              played.turns().review().value(), Units::Metric);
        played.run(Press::Next);
        return words;
    };
    CHECK(review(0.001) == "On the mark: it went in as aimed");
    CHECK(review(0.3) == "300 ms late: as aimed it would have gone in");
    played.run(match::StartMatch{&match::javelin()});
    CHECK_THAT(review(-0.1),
               mentions("100 ms early: ") && mentions(" m left, ") && mentions(" m short. As aimed: 2"));
}

TEST_CASE("A perfect drive is told what the wind did to it") {
    const Scratch home;
    Swinger played(home, match::golf(), Skill::Amateur, load_world("valley"));
    Throw in_calm = played.swing(0).aimed;
    in_calm.air.wind_mps = 0;
    const match::Ruling ruling = played.land();
    const match::Review& review = played.turns().review().value();
    const glm::dvec2 calm_end_m = record(Flight(in_calm)).samples.back().state.position_m;
    // The first hole runs west, so its right is north.
    CHECK(review.blown_m.y == within(1.5, ruling.place_m.y - calm_end_m.y));
    CHECK_THAT(
        match::cost_words(played.turns().match(), played.turns().turn(), ruling, review, Units::Metric),
        mentions("it flew as aimed. The wind took it "));
}

TEST_CASE("Back and a replay take a swing back and a tap throws nothing") {
    const Scratch home;
    Swinger played(home, match::javelin());
    played.swing(0);
    played.press(Press::Next, 3);
    for (const session::Command& command :
         {session::Command(Press::Back), session::Command(session::Shortcut::Pause)}) {
        played.run(match::SwingInput{SwingKind::KeyDown, 0});
        played.run(match::SwingInput{SwingKind::Clock, 2});
        CHECK(played.session.stance().player().place_m.y > -3);
        played.run(command);
        played.run(match::SwingInput{SwingKind::KeyUp, 2.4});
        CHECK(played.session.stance().phase() == game::Phase::Power);
        CHECK(played.session.stance().player().place_m.y == Approx(-7.8));
    }
    played.press(Press::Next, 2);
    played.run(match::SwingInput{SwingKind::KeyDown, 0});
    played.run(match::SwingInput{SwingKind::KeyUp, 0.2});
    CHECK(played.session.stance().phase() == game::Phase::Power);
    CHECK(played.session.stance().player().place_m.y == Approx(-7.8));
    played.run(match::SwingInput{SwingKind::KeyDown, 0});
    played.run(match::SwingInput{SwingKind::KeyUp, 0.4});
    CHECK(played.turns().played().value().swing.value().late_s == -2);
}

TEST_CASE("The drill counts makes by distance and its bests are kept apart by controls") {
    const Scratch home;
    Swinger played(home, match::putting(), Skill::Beginner);
    const double made = played.play_out(0);
    CHECK(made == 18);
    const match::ScoreRow row =
        match::scorecard_of(match::putting(), match::sheet_of(played.turns().match()), Units::Metric)
            .players.at(0);
    CHECK(row.cells.size() == 6);
    CHECK(row.cells.front().text == "3/3");
    const match::Records& records = played.session.matches().records();
    const match::Venue venue = match::venue_of(played.session.game().world());
    CHECK(records.best(venue, &match::putting(), Skill::Beginner, game::Controls::Swing) == made);
    CHECK_FALSE(records.best(venue, &match::putting(), Skill::Beginner, game::Controls::Assisted));
}

TEST_CASE("Near a basket the sandbox putts and afterwards the disc has its drive back") {
    const Scratch home;
    TestSession played(home, small_course());
    const game::Game& game = played.session.game();
    played.run(game::SelectBody{"putter"});
    Throw beside = game.next_throw();
    const Release drive = beside.release;
    beside.from_m = {-7, 20};
    played.run(game::LoadThrow{beside});
    CHECK_FALSE(game.putt_basket_m());
    played.press(Press::Back);
    played.press(Press::Next);
    REQUIRE(game.putt_basket_m());
    CHECK(glm::distance(played.session.snapshot().preview->crossing_m.value(), *game.putt_basket_m()) < 0.05);
    CHECK_FALSE(played.session.lab().advisor.cloud());

    Throw missed = game.next_throw();
    CHECK(fly(missed).outcome == Outcome::Holed);
    missed.release.heading_deg += 6;
    CHECK(fly(missed).end.distance_m() < 7 + 5.5);
    played.press(Press::Next, 3);
    CHECK(game.in_hand().release.speed_mps == drive.speed_mps);
    CHECK(game.in_hand().release.launch_deg == drive.launch_deg);
}

TEST_CASE("A round starts on a clean hole and another disc gets the same throw") {
    const Scratch home;
    TestSession played(home, small_course());
    played.press(Press::Next, 3);
    played.run(match::StartMatch{&match::golf()});
    const game::Stance& game = played.session.stance();
    CHECK(game.sandbox().throws().empty());
    const Release first = game.next_throw().release;
    played.run(game::Look{5, 0});
    played.run(session::SelectNumber{4});
    CHECK(game.in_hand().id == "driver");
    CHECK(game.next_throw().release.speed_mps == first.speed_mps);
    CHECK(game.next_throw().release.heading_deg == within(0.01, first.heading_deg + 5));
}

} // namespace
} // namespace updraft::test
