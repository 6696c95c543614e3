#include "core/geometry.hpp"
#include "game/preview.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/test_game.hpp"

#include <vector>

namespace updraft::test {
namespace {

using namespace game;

TEST_CASE("Space goes round the phases and Backspace goes back") {
    TestGame played;
    played.press(Press::Back);
    played.press(Press::Next, 2);
    played.press(Press::Back, 2);
    played.press(Press::Next, 4);
    using enum Phase;
    CHECK(played.take<Phase>() == std::vector{Walk, Aim, Power, Aim, Walk, Aim, Power, Phase::Flight, Walk});
    played.press(Press::NextCamera, 4);
    CHECK(played.take<CameraMode>() ==
          std::vector{CameraMode::Chase, CameraMode::Side, CameraMode::Overhead, CameraMode::Thrower});
}

TEST_CASE("Walking keys move and float and turn") {
    TestGame played;
    const Player& player = played.game.player();
    played.hold(Control::Forward, 1);
    CHECK(player.place_m.y == Approx(4.5));
    played.hold(Control::StepLeft, 1);
    CHECK(player.place_m.x == Approx(-4.5));
    played.controls.apply({Control::Run, true});
    played.hold(Control::Back, 1);
    CHECK(player.place_m.y < -9);
    played.controls.apply({Control::Run, false});

    played.hold(Control::Rise, 2);
    CHECK(played.release().height_m == Approx(1.5 + 9));
    played.hold(Control::Sink, 5);
    CHECK(player.floating_m == 0);

    played.hold(Control::Right, 0.4);
    played.hold(Control::Up, 0.4);
    CHECK(player.pitch_deg > 20);
    played.press(Press::Next);
    CHECK(played.release().heading_deg == Approx(30));
}

TEST_CASE("The player cannot walk through a trunk") {
    TestGame played(level_land(Surface::Grass, {.props = {{Prop::Kind::Oak, {0, 3}, 10}}}));
    played.hold(Control::Forward, 2);
    CHECK(played.game.player().place_m.y < 2.5);
}

TEST_CASE("Aim and power keys change what the key table says") {
    struct Case {
        const char* body;
        int spaces;
        Control control;
        double Release::*value;
        double sign;
    };
    using enum Control;
    const Case key = GENERATE(
        Case{"frisbee", 1, Forward, &Release::launch_deg, 1},
        Case{"frisbee", 1, Back, &Release::launch_deg, -1},
        Case{"frisbee", 1, TurnLeft, &Release::heading_deg, -1},
        Case{"frisbee", 1, TurnRight, &Release::heading_deg, 1},
        Case{"frisbee", 1, Up, &Release::nose_deg, -1}, Case{"frisbee", 1, Left, &Release::hyzer_deg, 1},
        Case{"spear", 1, Down, &Release::nose_deg, 1}, Case{"spear", 1, Right, &Release::roll_deg, 1},
        Case{"frisbee", 2, Up, &Release::speed_mps, 1}, Case{"frisbee", 2, Down, &Release::speed_mps, -1},
        Case{"frisbee", 2, Left, &Release::spin_rpm, -1}, Case{"spear", 2, Right, &Release::spin_rpm, 1});
    TestGame played;
    played.game.apply(SelectBody{key.body});
    played.press(Press::Next, key.spaces);
    Release before = played.release();
    played.hold(key.control, 0.5);
    CHECK((played.release().*key.value - before.*key.value) * key.sign > 1);
    before.*key.value = played.release().*key.value;
    CHECK(played.release() == before);
    CHECK(played.game.player().place_m == glm::dvec2(0));
}

TEST_CASE("Left banks left in every style") {
    TestGame played;
    played.game.apply(SetStyle{
        GENERATE(Style::RightBackhand, Style::RightForehand, Style::LeftBackhand, Style::LeftForehand)});
    played.set("hyzer", 0);
    played.press(Press::Next);
    played.hold(Control::Left, 0.5);
    CHECK(release_state(played.game.next_throw()).axis().x < -0.2);
}

TEST_CASE("Each body remembers its values and the throwing hand carries over") {
    TestGame played;
    played.set("speed", 11);
    played.game.apply(SetStyle{Style::LeftForehand});
    played.game.apply(SelectBody{"driver"});
    CHECK(played.release().speed_mps == load_body("driver")->def().release.speed_mps);
    CHECK(played.release().style == Style::LeftBackhand);
    played.game.apply(SelectBody{"frisbee"});
    CHECK(played.release().speed_mps == 11);
    CHECK(played.release().style == Style::LeftForehand);
}

TEST_CASE("The preview and the throw and the library agree in gusts") {
    const auto valley = load_world("valley");
    TestGame played(valley, valley->def().air);
    played.wait(1);
    played.press(Press::Next, 2);
    const Throw setup = played.game.next_throw();
    played.press(Press::Next);
    played.wait(12);
    const FlightResult result = played.take<ThrowEnded>().at(0).result;
    CHECK(result == fly(setup));
    CHECK(result.carry == predict(setup).result.carry);
    CHECK(played.game.phase() == Phase::Flight);
}

TEST_CASE("Leaving early still finishes the throw and R repeats it from anywhere") {
    TestGame played(load_world("flat"), {.wind_mps = 5, .gust = 1});
    played.press(Press::Again);
    CHECK(played.game.phase() == Phase::Walk);
    played.press(Press::Next, 4);
    played.hold(Control::StepRight, 12);
    played.game.apply(SelectBody{"spear"});
    played.press(Press::Again);
    played.wait(12);
    const std::vector<ThrowEnded> ended = played.take<ThrowEnded>();
    REQUIRE(ended.size() == 2);
    CHECK(ended[0].result == ended[1].result);
}

TEST_CASE("G goes to the landing place even in mid-flight") {
    TestGame played;
    played.press(Press::Next, 3);
    played.wait(0.5);
    played.press(Press::GoToLanding);
    const FlightMark end = played.take<ThrowEnded>().at(0).result.end;
    CHECK(played.game.phase() == Phase::Walk);
    CHECK(glm::distance(played.game.player(0).place_m, {end.east_m, end.north_m}) < 2);
}

TEST_CASE("After a splash G goes to the shore") {
    TestGame played(land([](double, double north_m) { return 1 - 0.1 * north_m; }, Surface::Grass, 2,
                         {.water_level_m = 0}));
    played.press(Press::Next, 3);
    played.press(Press::GoToLanding);
    CHECK(played.take<ThrowEnded>().at(0).result.outcome == Outcome::Water);
    CHECK(played.game.player().place_m.y == within(0.3, 9.8));
}

TEST_CASE("A planted net stops a throw even if the player leaves early and can be removed") {
    TestGame played;
    ClothDef net = plantings[2].place({0, 4}, 0, 0);
    net.fabric = load_fabric("canvas");
    played.game.apply(PlantCloth{{net, {}}});
    played.set("launch", 0);
    played.press(Press::Next, 3);
    played.wait(GENERATE(0.0, 10.0));
    played.game.sandbox().finish_throws();
    CHECK(played.take<ThrowEnded>().at(0).result.end.distance_m() < 6);

    played.game.apply(RemoveCloth{0});
    played.press(Press::Again);
    played.game.sandbox().finish_throws();
    CHECK(played.take<ThrowEnded>().at(0).result.end.distance_m() > 12);
}

TEST_CASE("The valley starts with particles at its nearest flag and the overlay's changes reach the cloth") {
    const auto valley = load_world("valley");
    TestGame played(valley, valley->def().air);
    played.wait(0.1);
    const std::vector<HungCloth>& cloths = played.game.sandbox().cloth_system().cloths();
    CHECK(cloths.front().cloth.parcels().size() == 2000);
    CHECK(cloths.back().cloth.parcels().empty());

    Fabric fabric = cloths.front().cloth.def().fabric;
    fabric.stiffness_npm = 77;
    played.game.apply(TuneFabric{fabric});
    played.game.apply(WindModel{.uses_particles = false});
    played.wait(0.1);
    CHECK(cloths.front().cloth.parcels().empty());
    CHECK(cloths.at(1).cloth.def().fabric.stiffness_npm == 77);
}

TEST_CASE("No throw is lost when many are in the air") {
    TestGame played;
    played.press(Press::Next, 3);
    played.press(Press::Again, 19);
    played.game.sandbox().finish_throws();
    CHECK(played.take<ThrowEnded>().size() == 20);
}

TEST_CASE("Keys leave short numbers and a loaded throw keeps every digit") {
    TestGame played;
    played.hold(Control::Forward, 1);
    played.press(Press::Next);
    played.set("launch", 0);
    played.hold(Control::Forward, 2);
    played.wait(0.5);
    CHECK(played.release().launch_deg == 36);
    CHECK(played.game.next_throw().from_m == glm::dvec2(0, 4.5));
    CHECK(played.game.next_throw().time_s == 3.5);

    Throw loaded = played.game.next_throw();
    loaded.release.nose_deg = loaded.time_s = loaded.from_m.x = 1 / 3.0;
    played.game.apply(game::LoadThrow{loaded});
    played.wait(0.1);
    played.press(Press::Next, 2);
    CHECK(played.game.sandbox().throws().back().flight.setup() == loaded);
}

TEST_CASE("The height of a player who floats is the release's real height") {
    TestGame played;
    played.hold(Control::Rise, 2);
    played.set("height", 6);
    CHECK(played.release().height_m == 6);
    CHECK(played.game.player().floating_m == 6 - played.game.in_hand().release.height_m);
    played.set("height", 0.5);
    CHECK(played.release().height_m == 0.5);
    CHECK(played.game.player().floating_m == 0);
}

TEST_CASE("The player goes to a spear's side and not onto its shaft") {
    TestGame played;
    played.game.apply(game::SelectBody{"spear"});
    played.set("sideslip", GENERATE(-30, -10, 0, 10, 30));
    played.press(Press::Next, 3);
    played.press(Press::GoToLanding);
    const BodyState state = played.game.sandbox().throws().back().flight.state();
    const glm::dvec2 place_m = played.game.player().place_m;
    const glm::dvec2 on_shaft_m = nearest_on_segment(glm::dvec2(state.position_m - state.axis() * 3.0),
                                                     glm::dvec2(state.position_m + state.axis()), place_m);
    CHECK(glm::distance(on_shaft_m, place_m) == within(0.7, 1.6));
}

} // namespace
} // namespace updraft::test
