#include "scene/watched.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::test {
namespace {

using namespace scene;

TEST_CASE("Every camera moves smoothly and stays above ground and keeps the body in frame") {
    const auto hills = land(
        [](double east_m, double north_m) { return 7 * std::sin(east_m / 17) + 2 * std::sin(north_m / 9); });
    Watched watched(hills);
    for (const char* body : {"driver", "spear"})
        for (int camera = 0; camera < 4; ++camera) {
            CAPTURE(body, camera);
            watched.game.apply(game::SelectBody{body});
            watched.press(game::Press::Next, 2);
            for (int frame = 0; frame < 60; ++frame) watched.frame();
            glm::dvec3 last_eye_m = watched.frame().camera.eye_m();
            watched.press(game::Press::Next);
            for (const game::Thrown& thrown = watched.game.sandbox().throws().back();
                 !thrown.flight.ended();) {
                const Camera view = watched.frame().camera;
                const glm::vec2 screen = view.to_screen(thrown.flight.state().position_m).value();
                REQUIRE(view.eye_m().z > hills->height_m(view.eye_m()) + 0.3);
                REQUIRE(glm::distance(view.eye_m(), last_eye_m) < 2.5);
                last_eye_m = view.eye_m();
                REQUIRE(std::max(std::abs(screen.x - 0.5), std::abs(screen.y - 0.5)) < 0.5);
            }
            watched.press(game::Press::Next);
            watched.press(game::Press::NextCamera);
        }
}

TEST_CASE("Motion is interpolated between ticks") {
    TestGame played;
    played.press(game::Press::Next, 3);
    played.wait(game::pull_s + 0.5);
    const game::Thrown& thrown = played.game.sandbox().throws().back();
    const glm::dvec3 drawn_m = Snapshot(played.game, 0.25).state_of(thrown).position_m;
    CHECK(glm::distance(drawn_m, 0.75 * thrown.samples.at(119).state.position_m +
                                     0.25 * thrown.samples.at(120).state.position_m) < 1e-9);
}

TEST_CASE("A disc's ribbon runs from its two edges and so shows its bank") {
    Watched watched;
    watched.set("hyzer", 40);
    watched.press(game::Press::Next, 3);
    const Scene scene = watched.frame(0.3);
    // The ribbon is the lowest band of the sheet of marks.
    const auto ribbon =
        std::ranges::find_if(scene.marks, [](const MarkVertex& vertex) { return vertex.uv.y < 0.25; });
    REQUIRE(ribbon != scene.marks.end());
    const glm::vec3 span_m = (ribbon + 1)->position_m - ribbon->position_m;
    CHECK(glm::length(span_m) == within(0.001, 0.269));
    CHECK(glm::degrees(std::atan(span_m.z / span_m.x)) == within(3, 40));
}

TEST_CASE("A hill's shadow falls away from the sun and is as long as geometry says") {
    const auto world = land([](double east_m, double) { return east_m == 0 ? 20 : 0; }, Surface::Grass, 2,
                            {.look = {.sun_from_deg = 270, .sun_elevation_deg = 45}});
    const Landscape landscape(world, test_jobs());
    CHECK(landscape.sunlight({14, 0, 0}) == 0);
    CHECK(landscape.sunlight({24, 0, 0}) == 1);
    CHECK(landscape.sunlight({14, 0, 10}) == 1);
    CHECK(landscape.ground_at({10, 0}, true).sunlight == 0);
    CHECK(landscape.ground_at({-10, 0}, true).sunlight == within(0.02, 1));
}

TEST_CASE("The ground under the player is drawn with the triangles that bodies meet") {
    const auto valley = load_world("valley");
    const Scene scene = Watched(valley).frame();
    const Patch& nearest = *scene.patches.front().patch;
    CHECK(nearest.size_m == glm::dvec2(Patch::cells));
    const std::vector<std::uint32_t> indices = Patch::indices(0);
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        glm::dvec3 centre_m(nearest.corner_m, 0);
        for (std::size_t corner = first; corner < first + 3; ++corner)
            centre_m += glm::dvec3(nearest.vertices[indices[corner]].position_m) / 3.0;
        REQUIRE(centre_m.z == within(1e-4, valley->terrain().height_m(centre_m)));
    }
    CHECK(scene.patches.size() < 120);
    const auto in_view = [&](const Sheet& sheet) {
        return glm::length(sheet.mesh.vertices[0].position) < 15;
    };
    CHECK(std::ranges::any_of(scene.sheets, in_view));
}

TEST_CASE("Software renderers get the low quality") {
    CHECK(quality_for_renderer("llvmpipe (LLVM 15.0.6, 256 bits)") == QualityLevel::Low);
    CHECK(quality_for_renderer("Mesa Intel(R) UHD Graphics 620") == QualityLevel::Medium);
    CHECK(quality_for_renderer("NVIDIA GeForce RTX 3060/PCIe/SSE2") == QualityLevel::High);
}

} // namespace
} // namespace updraft::test
