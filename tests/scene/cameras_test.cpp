#include "scene/watched.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>

namespace updraft::test {
namespace {

// Two rows of trees, whose crowns meet over the way north.
std::shared_ptr<const World> avenue() {
    WorldDef def;
    for (int tree = 0; tree < 12; ++tree)
        def.props.push_back({tree % 3 == 0 ? Prop::Kind::Pine : Prop::Kind::Oak,
                             {tree % 2 == 0 ? 1.6 : -1.9, 5.0 * tree - 6},
                             7});
    return level_land(Surface::Grass, def);
}

TEST_CASE("The chase camera follows a throw through trees and is never in a crown") {
    const auto world = avenue();
    Watched watched(world);
    watched.game.apply(game::CameraMode::Chase);
    watched.game.apply(game::SelectBody{"spear"});
    watched.set("speed", 22);
    watched.set("launch", GENERATE(20, 26, 34));
    watched.press(game::Press::Next, 3);
    int frames_among_leaves = 0;
    for (const Flight& flight = watched.game.sandbox().throws().back().flight; !flight.ended();) {
        const scene::Camera camera = watched.frame().camera;
        frames_among_leaves += world->thicket_kgm3(flight.state().position_m) > 0 ? 1 : 0;
        REQUIRE(world->thicket_kgm3(camera.eye_m()) == 0);
        REQUIRE(camera.sees(flight.state().position_m, glm::dvec3(0.5)));
    }
    CHECK(frames_among_leaves > 0);
}

TEST_CASE("A player who floats into a crown does not see its leaves") {
    const auto world = level_land(Surface::Grass, {.props = {{Prop::Kind::Oak, {0, 2}, 12}}});
    Watched watched(world);
    const auto trees_seen = [&] {
        const scene::Scene seen = watched.frame();
        return std::ranges::count_if(seen.batches, [](const scene::Batch& batch) {
            return !batch.instances.empty() && batch.instances.front().size_m == 12;
        });
    };
    CHECK(trees_seen() == 1);
    watched.hold(game::Control::Rise, 1.2);
    CHECK(world->thicket_kgm3(watched.frame().camera.eye_m()) > 0);
    CHECK(trees_seen() == 0);
    watched.game.apply(game::CameraMode::Chase);
    watched.settled();
    CHECK(trees_seen() == 0);
}

TEST_CASE("Every camera keeps the body and its landing clear of a wide panel") {
    Watched watched(load_world("flat"), {.wind_mps = 6, .wind_from_deg = 270});
    watched.clear = {0.1, 0, 0.55, 0.9};
    watched.game.apply(static_cast<game::CameraMode>(GENERATE(0, 1, 2, 3)));
    CAPTURE(watched.game.camera());
    watched.press(game::Press::Next, 2);
    const auto is_clear = [](const scene::Camera& camera, const glm::dvec3& point_m) {
        const glm::vec2 at = camera.to_screen(point_m).value();
        return at.x > 0.1 && at.x < 0.55 && at.y > 0 && at.y < 0.9;
    };
    const scene::Camera aiming = watched.settled().camera;
    CHECK(is_clear(aiming, watched.preview.value().path_m.back()));
    watched.press(game::Press::Next);
    watched.settled();
    for (const Flight& flight = watched.game.sandbox().throws().back().flight; !flight.ended();) {
        const scene::Camera camera = watched.frame(0.1).camera;
        REQUIRE(is_clear(camera, flight.state().position_m));
    }
}

TEST_CASE("The chase camera stays behind the thrower for a putt") {
    Watched watched(level_land(Surface::Grass, {.props = {{Prop::Kind::Basket, {0, 4}, 1.45}}}));
    watched.game.apply(game::CameraMode::Chase);
    watched.press(game::Press::Next, 3);
    watched.settled();
    CHECK(watched.settled().camera.eye_m().y < -3.5);
}

} // namespace
} // namespace updraft::test
