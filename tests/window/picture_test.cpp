// What the renderer really draws.
#include "app/app.hpp"
#include "app/desktop/desktop_window.hpp"
#include "app/keymap.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace updraft::test {
namespace {

using scene::QualityLevel;

// The game in this process, with nothing over the scene.
struct Viewer {
    explicit Viewer(const std::shared_ptr<const World>& world)
        : session({{"frisbee", load_body("frisbee")}, world, world->def().air}, test_jobs()) {}

    void draw(QualityLevel level = QualityLevel::Low, double frame_s = 0.25) {
        session.update(frame_s);
        session.wait_for_files();
        scene = session.build_scene(session.snapshot(), window.size_px(), scene::quality_of(level), frame_s);
        renderer.draw(scene);
        image = render::Renderer::read_frame(window.size_px());
        CHECK(render::Renderer::take_error_count() == 0);
    }

    glm::ivec2 pixel_of(const glm::dvec3& position_m) const {
        return scene.camera.to_screen(position_m).value() * glm::vec2(image.width, image.height);
    }
    glm::ivec3 colour_at(const glm::ivec2& pixel) const {
        return image.pixels.at(static_cast<std::size_t>(pixel.y) * image.width + pixel.x);
    }
    glm::ivec3 ground_at(const glm::dvec2& place_m) const {
        return colour_at(pixel_of({place_m, session.game().world().height_m(place_m)}));
    }

    Desktop desktop;
    session::Session session;
    app::DesktopWindow window{{.size_px = glm::ivec2(1280, 720)}};
    render::Renderer renderer{window.gl_loader()};
    scene::Scene scene;
    Image image;
};

TEST_CASE("Every quality draws sky and detailed grass and shadow and water and trees and a flag") {
    Viewer viewer(load_world("valley"));
    viewer.session.send(game::WindModel{.shows_streaks = false});
    for (const QualityLevel level : {QualityLevel::Low, QualityLevel::Medium, QualityLevel::High}) {
        CAPTURE(level);
        viewer.draw(level);
        const glm::ivec3 sky = viewer.colour_at({300, 20});
        CHECK(sky.b > 190);
        CHECK(sky.b >= sky.r);
        const glm::ivec3 grass = viewer.ground_at({2, 20});
        CHECK(grass.g > grass.b + 50);
        const glm::ivec3 water = viewer.ground_at({95, 125});
        CHECK(water.b > water.r + 40);
        const glm::ivec3 trunk = viewer.colour_at(
            viewer.pixel_of({-31, 38, viewer.session.game().world().height_m({-31, 38}) + 1.5}));
        CHECK(trunk.r > trunk.g);
        CHECK(viewer.ground_at({-21, 44.3}).g < 0.8 * grass.g);

        const Cloth& flag = viewer.session.game().sandbox().cloth_system().cloths().front().cloth;
        const glm::ivec3 cloth = viewer.colour_at(
            viewer.pixel_of(flag.def().foot_m + glm::dvec3(flag.position_m(3, flag.def().rows / 2))));
        CHECK(cloth.r > 2 * cloth.g);

        int changes = 0;
        for (int x = 500; x < 700; ++x)
            changes += std::abs(viewer.colour_at({x, 700}).g - viewer.colour_at({x + 3, 700}).g) > 2 ? 1 : 0;
        CHECK(changes > 50);
    }
}

TEST_CASE("From medium up the thrower casts a shadow and the lake mirrors its shore") {
    // A wall of rock stands beyond a lake, and the sun is behind the player.
    const auto shore = [](double, double north_m) {
        if (north_m > 40) return 25.0;
        return north_m > 8 ? -3.0 : 0.2;
    };
    Viewer viewer(land(shore, Surface::Sand, 2,
                       {.water_level_m = 0, .look = {.sun_from_deg = 180, .sun_elevation_deg = 15}}));
    for (const QualityLevel level : {QualityLevel::Low, QualityLevel::Medium, QualityLevel::High}) {
        CAPTURE(level);
        viewer.draw(level);
        const bool is_fine = level != QualityLevel::Low;
        CHECK((viewer.ground_at({0, 5}).r < 0.88 * viewer.ground_at({1, 5}).r) == is_fine);
        const glm::ivec3 water = viewer.ground_at({0, 28});
        CAPTURE(water.r, water.b);
        CHECK((water.r > 0.6 * water.b) == is_fine);
    }
}

TEST_CASE("Water moves right up to the feet however deep it is") {
    Viewer viewer(land([](double, double) { return -60; }, Surface::Sand, 2, {.water_level_m = 0}));
    viewer.draw();
    const Image before = viewer.image;
    viewer.draw();
    int changed = 0;
    for (int x = 0; x < before.width; ++x) changed += before.at(x, 710) != viewer.image.at(x, 710) ? 1 : 0;
    CHECK(changed > 300);
}

TEST_CASE("A disc can be seen at 150 m and has a shadow") {
    Viewer viewer(level_land(Surface::Grass, {.air = {.density_kgm3 = 0, .gravity_mps2 = 0}}));
    for (const auto& [name, value] : {std::pair{"speed", 100.0}, {"launch", 1.0}, {"hyzer", 0.0}})
        viewer.session.send(game::SetParameter{&parameter(name), value});
    for (int press = 0; press < 3; ++press) viewer.session.send(game::Press::Next);
    viewer.draw(QualityLevel::Low, game::pull_s + 0.1);
    const auto disc_m = [&] {
        return viewer.session.game().sandbox().throws().back().flight.state().position_m;
    };
    const glm::ivec2 below = viewer.pixel_of({disc_m().x, disc_m().y, 0});
    int darkest = 255;
    for (int y = below.y - 8; y <= below.y + 8; ++y)
        darkest = std::min(darkest, viewer.colour_at({below.x, y}).g);
    CHECK(darkest < 0.7 * viewer.colour_at(below + glm::ivec2(60, 0)).g);

    while (disc_m().y < 150) viewer.draw();
    viewer.scene.marks.clear();
    viewer.renderer.draw(viewer.scene);
    const Image bare = render::Renderer::read_frame({1280, 720});
    CHECK(std::ranges::count_if(bare.pixels, [](const glm::u8vec4& pixel) {
              return pixel.r > 120 && pixel.r > 1.5 * pixel.g;
          }) >= 8);
}

TEST_CASE("A bad file leaves the world as it was and a good one replaces it") {
    const Scratch scratch;
    Viewer viewer(load_world("flat"));
    viewer.session.send(session::OpenFile{scratch.write("cut.png", "\x89PNG")});
    viewer.draw();
    CHECK(viewer.session.take_messages().at(0).is_error);
    CHECK(viewer.session.game().world().def().name == "Flat");

    viewer.session.send(
        session::OpenFile{scratch.write("hill.asc", "ncols 2 nrows 2 cellsize 300 900 910 920 905")});
    viewer.draw();
    CHECK(viewer.session.game().world().def().name == "hill.asc");
    CHECK(viewer.ground_at({0, 10}).g > viewer.ground_at({0, 10}).b + 30);
}

TEST_CASE("Hints name the letters of a French keyboard") {
    const Desktop desktop;
    tool("setxkbmap", "fr");
    const app::DesktopWindow window({});
    const screens::KeyLabels labels = app::key_labels({}, [&](int key) { return window.key_name(key); });
    CHECK(labels.of(game::Control::Forward) == "Z");
    CHECK(labels.of(game::Control::Rise) == "Q");
}

// The menu's button is the dark box at the top left.
int button_width_px(const Scratch& scratch, int y) {
    const Finished finished = run(command_line(
        built_program("updraft"), "--world flat --size 1280x720 --screenshot", {scratch.path("start.png")}));
    REQUIRE(finished.code == 0);
    const Image image = read_image(scratch.path("start.png"));
    REQUIRE(image.width == 1280);
    int width = 0;
    for (int x = 0; x < 230; ++x) width += image.at(x, y).b < 110 ? 1 : 0;
    return width;
}

TEST_CASE("On a 200% display the overlay is scaled once") {
    const Desktop desktop;
    const Scratch scratch;
    const int usual_px = button_width_px(scratch, 19);
    REQUIRE(run({"xrdb", "-nocpp", "-merge", scratch.write("resources", "Xft.dpi: 192\n")}).code == 0);
    CHECK(usual_px > 70);
    CHECK(button_width_px(scratch, 26) == within(4, 2 * usual_px));
}

} // namespace
} // namespace updraft::test
