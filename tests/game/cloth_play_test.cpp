// Throws that meet cloth: what repeats them, what warns of them, and what holds them up.
#include "formats/push_code.hpp"
#include "game/preview.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/test_game.hpp"

namespace updraft::test {
namespace {

void plant_curtain(TestGame& played, const char* fabric) {
    ClothDef curtain = game::plantings[2].place({0, 4}, 0, 0);
    curtain.fabric = load_fabric(fabric);
    played.game.apply(game::PlantCloth{{curtain, {}}});
}

void let_fly(TestGame& played, const std::string& body, const Release& release) {
    played.game.apply(game::LoadThrow{throw_of(body, release, played.game.sandbox().wind().air())});
    played.press(game::Press::Next, 2);
}

TEST_CASE("A throw's pushes repeat it exactly, whatever had become of the cloth") {
    TestGame played(load_world("flat"), {.wind_mps = 4, .wind_from_deg = 200, .gust = 1});
    plant_curtain(played, "polyester");
    for (const char* body : {"spear", "driver", "baseball", "javelin"}) {
        CAPTURE(body);
        let_fly(played, body, {.speed_mps = 20, .spin_rpm = 500, .launch_deg = 3});
        played.wait(0.6);
        const FlightRecord expected = played.game.sandbox().rehearse(played.game.sandbox().throws().back());
        played.game.sandbox().finish_throws();
        const game::ThrowEnded ended = played.take<game::ThrowEnded>().at(0);
        REQUIRE_FALSE(ended.pushes.empty());
        CHECK(expected.result == ended.result);
        const Body& thrown = *ended.setup.body;
        const std::vector<Push> pushes = read_push_code(push_code(ended.pushes, thrown), thrown);
        CHECK(record(Flight(ended.setup), pushes).result == ended.result);
    }
    CHECK(played.game.sandbox().cloth_system().cloths().at(0).cloth.is_torn());
}

TEST_CASE("The preview shows cloth that is in the way, and no other") {
    TestGame played;
    plant_curtain(played, "canvas");
    played.press(game::Press::Next);
    played.set("launch", 0);
    CHECK(preview_of(played.game).cloth.value().place_m.y == within(0.5, 4));
    played.set("launch", 25);
    CHECK_FALSE(preview_of(played.game).cloth);
    played.set("launch", 0);
    // This passes just outside the curtain's edge, which a gust can swing into its way.
    played.set("heading", 25);
    CHECK(preview_of(played.game).cloth);
    played.set("heading", 35);
    CHECK_FALSE(preview_of(played.game).cloth);
    played.set("heading", 0);
    played.game.apply(game::RemoveCloth{0});
    CHECK_FALSE(preview_of(played.game).cloth);
}

TEST_CASE("A spear at rest on cloth stays up, and falls when the cloth is moved, mended or removed") {
    TestGame played;
    plant_curtain(played, "canvas");
    let_fly(played, "javelin", {.speed_mps = 7, .launch_deg = 25});
    played.game.sandbox().finish_throws();
    const FlightResult result = played.take<game::ThrowEnded>().at(0).result;
    const game::Thrown& thrown = played.game.sandbox().throws().back();
    const auto height_m = [&] { return thrown.samples.back().state.position_m.z; };
    played.wait(1);
    REQUIRE(height_m() > 1);

    SECTION("moved") { played.set("wind", 20); }
    SECTION("mended") { played.game.apply(game::MendCloth{0}); }
    SECTION("removed") { played.game.apply(game::RemoveCloth{0}); }
    played.wait(5);
    CHECK(height_m() < 0.1);
    CHECK(thrown.flight.result() == result);
    CHECK(played.take<game::ThrowEnded>().empty());
}

} // namespace
} // namespace updraft::test
