#include "sound/soundscape.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/test_game.hpp"

#include <numbers>
#include <numeric>
#include <vector>

namespace updraft::test {
namespace {

using sound::Speakers;
using Frames = std::vector<glm::vec2>;

glm::vec2 loudness(const Frames& frames) {
    glm::vec2 squares(0);
    for (const glm::vec2& frame : frames) squares += frame * frame;
    return glm::sqrt(squares / static_cast<float>(frames.size()));
}

// The pitch of a sine wave whose slope is as large against its level.
double brightness_hz(const Frames& frames) {
    Frames slopes(frames.size());
    std::adjacent_difference(frames.begin(), frames.end(), slopes.begin());
    return loudness(slopes).x / loudness(frames).x * sound::sample_rate_hz / (2 * std::numbers::pi);
}

Frames heard(const game::Noise& noise, double heading_deg = 0, double volume = 1) {
    Speakers speakers(Speakers::Output::Memory);
    speakers.listen({0, 0, 0}, heading_deg, volume);
    sound::play_noise(noise, speakers);
    return speakers.render(1);
}

TEST_CASE("A sound comes from its side and fades with distance and with the volume") {
    const game::Noise east{game::Noise::Kind::Chains, {6, 0, 0}, 7};
    const glm::vec2 near = loudness(heard(east));
    CHECK(near.y > 2 * near.x);
    CHECK(loudness(heard(east, 180)).x == Approx(near.y).epsilon(0.05));
    CHECK(loudness(heard({east.kind, {60, 0, 0}, 7})).y == Approx(near.y / 10).epsilon(0.05));
    CHECK(loudness(heard(east, 0, 0)).y == 0);
}

TEST_CASE("Turf thuds and wood knocks and rock clicks and chains ring") {
    const auto impact_hz = [](Surface surface) {
        return brightness_hz(heard({game::Noise::Kind::Impact, {0, 5, 0}, 8, surface}));
    };
    CHECK(impact_hz(Surface::Wood) < impact_hz(Surface::Rock) / 2);
    CHECK(impact_hz(Surface::Grass) < impact_hz(Surface::Sand) / 2);
    CHECK(impact_hz(Surface::Water) > 1500);
    CHECK(brightness_hz(heard({game::Noise::Kind::Chains, {0, 5, 0}, 8})) > 3000);
}

TEST_CASE("A stronger wind is louder and a flag is heard on its own side") {
    const auto ambience = [](double wind_mps, bool has_flag) {
        TestGame played(load_world("flat"), {.wind_mps = wind_mps, .gust = 1});
        if (has_flag) played.game.apply(game::PlantCloth{{{.foot_m = {-4, 0, 0}}, {}}});
        played.wait(1);
        Speakers speakers(Speakers::Output::Memory);
        sound::play_ambience(played.game.sandbox(), {0, 0, 2}, speakers);
        speakers.listen({0, 0, 2}, 0, 1);
        return loudness(speakers.render(2));
    };
    CHECK(ambience(0, false).x == 0);
    CHECK(ambience(12, false).x > 2 * ambience(3, false).x);
    const glm::vec2 flag = ambience(10, true);
    CHECK(flag.x > 1.02 * flag.y);
}

TEST_CASE("A putt makes the sounds of its release and of the chains and of the tray") {
    TestGame played(level_land(Surface::Grass, {.props = {{Prop::Kind::Basket, {0, 2}, 1.45}}}));
    played.game.apply(game::SelectBody{"driver"});
    played.game.apply(game::UseRelease{{.speed_mps = 7, .spin_rpm = 400, .launch_deg = 5, .height_m = 1.25}});
    played.press(game::Press::Next, 3);
    played.wait(4);
    const std::vector<game::Noise> noises = played.take<game::Noise>();
    CHECK(noises.at(0).kind == game::Noise::Kind::Release);
    CHECK(noises.at(1).kind == game::Noise::Kind::Chains);
    CHECK(noises.at(2).surface == Surface::Metal);
}

} // namespace

} // namespace updraft::test
