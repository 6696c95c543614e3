#include "app/touch.hpp"
#include "support/catch.hpp"
#include "support/test_game.hpp"

#include <variant>

namespace updraft::test {
namespace {

using Kind = app::TouchEvent::Kind;

ui::TouchLayout phone_layout(bool walks) {
    return {.buttons = {{game::Press::Next, {{700, 250}, {790, 340}}}},
            .stick = ui::TouchStick{{80, 280}, 50, walks},
            .turn_deg_per_unit = 0.25};
}

void hold_stick(app::Touch& touch, TestGame& played, double time_s) {
    app::Intents intents;
    touch.hold_controls(intents);
    for (const session::Command& command : intents.commands)
        played.controls.apply(std::get<game::Hold>(command));
    played.wait(time_s);
}

TEST_CASE("One thumb walks while the other looks and presses") {
    TestGame played;
    app::Touch touch;
    touch.use(phone_layout(true));
    touch.read({Kind::Down, 1, {80, 280}}, false);
    touch.read({Kind::Move, 1, {80, 230}}, false);
    touch.read({Kind::Down, 2, {400, 100}}, false);
    CHECK(touch.read({Kind::Move, 2, {440, 80}}, false).turn_deg == glm::dvec2(10, 5));
    CHECK_FALSE(touch.read({Kind::Up, 2, {440, 80}}, false).tapped);
    CHECK(touch.read({Kind::Down, 3, {750, 300}}, false).pressed == screens::Action(game::Press::Next));
    hold_stick(touch, played, 1);
    CHECK(played.game.player().place_m.y == Approx(4.5));
    touch.read({Kind::Cancel, 1, {80, 230}}, false);
    hold_stick(touch, played, 1);
    CHECK(played.game.player().place_m.y == Approx(4.5));
}

TEST_CASE("A slanting push of the stick sets the speed and leaves the spin") {
    TestGame played;
    for (int phase = 0; phase < 2; ++phase) played.game.apply(game::Press::Next);
    const Release before = played.release();
    app::Touch touch;
    touch.use(phone_layout(false));
    touch.read({Kind::Down, 1, {105, 230}}, false);
    hold_stick(touch, played, 1);
    CHECK(played.release().speed_mps == Approx(before.speed_mps + 6));
    CHECK(played.release().spin_rpm == before.spin_rpm);
}

TEST_CASE("A finger on the panel scrolls it or drags a slider or taps") {
    app::Touch touch;
    const auto stroke = [&](const glm::dvec2& to) {
        touch.read({Kind::Down, 1, {100, 100}}, true);
        const app::Gesture moved = touch.read({Kind::Move, 1, to}, true);
        return std::pair(moved, touch.read({Kind::Up, 1, to}, true));
    };
    const auto [scrolled, after_scroll] = stroke({104, 60});
    CHECK(scrolled.scroll == -40);
    CHECK(scrolled.as_mouse.size() + after_scroll.as_mouse.size() == 0);
    const auto [dragged, after_drag] = stroke({140, 104});
    CHECK(std::get<app::ButtonEvent>(dragged.as_mouse.at(0)).is_press);
    CHECK_FALSE(std::get<app::ButtonEvent>(after_drag.as_mouse.at(0)).is_press);
    const auto [trembled, after_tap] = stroke({103, 102});
    CHECK(trembled.as_mouse.empty());
    CHECK(std::get<app::ButtonEvent>(after_tap.as_mouse.at(0)).is_press);
}

TEST_CASE("A finger on the grip tilts and then swings from where it turned and a button can be held") {
    app::Touch touch;
    ui::TouchLayout layout = phone_layout(false);
    layout.window_size = {800, 400};
    layout.grip = {{{300, 80}, {500, 200}}, true};
    touch.use(layout);
    touch.read({Kind::Down, 1, {400, 100}}, false);
    CHECK(touch.read({Kind::Move, 1, {404, 101}}, false).tilt_deg == 0);
    CHECK(touch.read({Kind::Move, 1, {420, 100}}, false).tilt_deg == Approx(7));
    const app::Gesture pulled = touch.read({Kind::Move, 1, {420, 204}, 2}, false);
    CHECK(pulled.swing.back().place == glm::dvec2(0, 1));
    CHECK(pulled.turn_deg == glm::dvec2(0));
    CHECK(touch.read({Kind::Cancel, 1, {}}, false).swing.at(0).kind == match::SwingInput::Kind::Cancel);
    touch.read({Kind::Down, 2, {750, 300}}, false);
    CHECK(touch.read({Kind::Up, 2, {600, 300}}, false).released == screens::Action(game::Press::Next));
}

} // namespace

} // namespace updraft::test
