#include "match/swing_reader.hpp"
#include "support/catch.hpp"

#include <updraft/files.hpp>

#include <cmath>
#include <functional>
#include <numbers>

namespace updraft::test {
namespace {

using game::Swing;
using SwingEvent = match::SwingInput::Kind;

Release swing_with(const std::string& name, const Swing& swing, Skill skill = Skill::Amateur,
                   double speed_mps = 20) {
    const auto body = load_body(name);
    Release aimed = body->def().release;
    aimed.speed_mps = speed_mps;
    return game::swung(aimed, *body, skill, swing);
}

// Pulls straight back, and pushes through along `right_at`, whose argument runs from 0 to 1.
std::optional<Swing> stroke(double length, const std::function<double(double)>& right_at, int events = 40,
                            double push_s = 0.2) {
    match::SwingReader reader;
    reader.read({SwingEvent::Grip}, 0);
    for (int event = 1; event <= events; ++event)
        reader.read({SwingEvent::Move, 0, {0, length * event / events}}, 0);
    for (int event = 0; event <= events; ++event) {
        const double share = static_cast<double>(event) / events;
        const double depth = std::lerp(length, game::Swing::finish_depth, share);
        if (auto swing = reader.read({SwingEvent::Move, 5 + share * push_s, {right_at(share), depth}}, 0))
            return swing;
    }
    return std::nullopt;
}

double straight(double /*share*/) { return 0; }

TEST_CASE("A perfect swing throws what was aimed") {
    const auto body = load_body(GENERATE("putter", "driver", "javelin", "spear"));
    const Skill skill = GENERATE(Skill::Beginner, Skill::Professional);
    const Release aimed = body->def().release;
    CHECK(game::swung(aimed, *body, skill, {}) == aimed);
    CHECK(game::swung(aimed, *body, skill, stroke(1, straight).value()) == aimed);

    match::SwingReader reader;
    reader.read({SwingEvent::KeyDown, 8}, 0.75);
    CHECK(game::swung(aimed, *body, skill, reader.read({SwingEvent::KeyUp, 8.75}, 0.75).value()) == aimed);
}

TEST_CASE("Each error grows smoothly from a perfect swing") {
    struct Case {
        double Swing::*fault;
        double step;
        double Release::*error;
    };
    const Case chosen = GENERATE(
        Case{&Swing::late_s, 0.002, &Release::heading_deg},
        Case{&Swing::late_s, -0.002, &Release::heading_deg}, Case{&Swing::late_s, 0.002, &Release::speed_mps},
        Case{&Swing::length, -0.002, &Release::speed_mps},
        Case{&Swing::drift_deg, 0.2, &Release::heading_deg}, Case{&Swing::bow, -0.002, &Release::hyzer_deg},
        Case{&Swing::jerk, 0.0005, &Release::wobble_deg});
    const auto body = load_body("driver");
    const Release aimed = body->def().release;
    Swing swing;
    double last = 0;
    for (int step = 1; step <= 200; ++step) {
        swing.*chosen.fault += chosen.step;
        const double error =
            std::abs(game::swung(aimed, *body, Skill::Amateur, swing).*chosen.error - aimed.*chosen.error);
        REQUIRE(error > last);
        REQUIRE(error - last < (step == 1 ? 0.005 : 0.25));
        last = error;
    }
    CHECK(last > 2);
}

TEST_CASE("Early and late pull to opposite sides and the other hand mirrors them") {
    const auto body = load_body("driver");
    Release aimed = body->def().release;
    const auto heading_deg = [&](double late_s) {
        return game::swung(aimed, *body, Skill::Amateur, {.late_s = late_s}).heading_deg;
    };
    const double late_deg = heading_deg(0.08);
    CHECK(late_deg > 2);
    CHECK(heading_deg(-0.08) == -late_deg);
    aimed.style = Style::LeftBackhand;
    CHECK(heading_deg(0.08) == -late_deg);
}

TEST_CASE("More power and more skill narrow the window and no swing passes the top speed") {
    const Swing late{.late_s = 0.06};
    CHECK(swing_with("driver", late, Skill::Amateur, 25).heading_deg >
          1.5 * swing_with("driver", late, Skill::Amateur, 10).heading_deg);
    CHECK(swing_with("driver", late, Skill::Professional).heading_deg >
          swing_with("driver", late, Skill::Beginner).heading_deg);
    const Release forced = swing_with("driver", {.length = 3}, Skill::Amateur, 24);
    CHECK(forced.speed_mps == Approx(25.5));
    CHECK(forced.wobble_deg > 3);
}

TEST_CASE("A stroke's length gives power and its drift and curve and jerk each change one thing") {
    const Release aimed = swing_with("driver", {});
    CHECK(swing_with("driver", *stroke(0.6, straight)).speed_mps == within(0.3, 12));

    const Release drifted = swing_with("driver", *stroke(1, [](double share) { return 0.3 * share; }));
    CHECK(drifted.heading_deg > 4);
    CHECK(drifted.hyzer_deg + drifted.wobble_deg == within(0.01, aimed.hyzer_deg));

    const Release curved =
        swing_with("driver", *stroke(1, [](double share) { return 0.6 * share * (1 - share); }));
    CHECK(curved.hyzer_deg > aimed.hyzer_deg + 4);
    CHECK(curved.heading_deg + curved.wobble_deg == within(0.01, 0));

    const Release jerked = swing_with(
        "driver", *stroke(1, [](double share) { return 0.08 * std::sin(4 * std::numbers::pi * share); }));
    CHECK(jerked.wobble_deg > 4);
    CHECK(jerked.heading_deg == within(0.01, 0));

    CHECK(swing_with("driver", *stroke(1, straight, 40, 2)).speed_mps < 17);
}

TEST_CASE("A stroke hardly depends on how often the device reports") {
    const auto path = [](double share) { return 0.1 * share + 0.3 * share * (1 - share); };
    const Release often = swing_with("driver", *stroke(0.9, path, 200));
    const Release seldom = swing_with("driver", *stroke(0.9, path, 8));
    CHECK(seldom.speed_mps == Approx(often.speed_mps));
    CHECK(seldom.heading_deg == Approx(often.heading_deg));
    CHECK(seldom.hyzer_deg == within(0.15, often.hyzer_deg));
}

TEST_CASE("A click throws nothing and neither does a pull that is let go but a finger may lift early") {
    const auto after = [](std::initializer_list<double> depths) {
        match::SwingReader reader;
        reader.read({SwingEvent::Grip}, 0);
        for (const double depth : depths) REQUIRE_FALSE(reader.read({SwingEvent::Move, 0, {0, depth}}, 0));
        return reader.read({SwingEvent::LetGo}, 0);
    };
    CHECK_FALSE(after({0.05, -0.5}));
    CHECK_FALSE(after({0.5, 1, 0.9}));
    CHECK(after({0.5, 1, 0.6, 0.62, 0.2}).value().length == 1);
    CHECK(after({1.2, 0.8, 0.9, 1, 0.1}).value().length == 1);
}

TEST_CASE("A javelin is fastest on the run-up's mark") {
    const auto javelin = load_body("javelin");
    const auto speed_mps = [&](double run_share) {
        return game::swung({.speed_mps = 20}, *javelin, Skill::Amateur, {.run_share = run_share}).speed_mps;
    };
    CHECK(speed_mps(1) == 20);
    CHECK(speed_mps(0.97) < 20);
    CHECK(speed_mps(1.03) < 20);
}

} // namespace
} // namespace updraft::test
