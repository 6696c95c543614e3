#include "core/geometry.hpp"
#include "scene/thrower/posing.hpp"
#include "scene/watched.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::test {
namespace {

using namespace scene;

constexpr std::array all_motions{Motion::Backhand, Motion::Forehand, Motion::Overhand, Motion::Putt,
                                 Motion::Javelin};

glm::dvec3 fingertip_m(const bones::Skeleton& skeleton, int digit) {
    return skeleton.tail_m(bones::of_digit(digit, 2));
}

double least_distance_m(const Mesh& mesh, const glm::vec3& point_m) {
    float least_m = 1e9;
    for (const Mesh::Vertex& vertex : mesh.vertices)
        least_m = std::min(least_m, glm::distance(vertex.position, point_m));
    return least_m;
}

// The held body comes last, since the figure adds it.
glm::dvec3 held_body_m(const Scene& scene) {
    return scene.camera.eye_m() + glm::dvec3(scene.solids.back().transform[3]);
}

TEST_CASE("The thumb is on the flight plate and the fingers are under it at any height and bank and stage") {
    const Motion motion = GENERATE(Motion::Backhand, Motion::Forehand, Motion::Overhand, Motion::Putt);
    const double height_m = GENERATE(0.3, 1.2, 2.5);
    const double bank_deg = GENERATE(-100, 0, 40);
    const double at_stage = GENERATE(stage::aiming, stage::wound_up, -0.3, stage::release);
    CAPTURE(motion, height_m, bank_deg, at_stage);
    const Pose pose = throwing_pose(motion, at_stage, height_m);
    const Held disc{
        {Grip::Kind::Rim, 0.105, 0.018}, up * height_m + pose.body_m, direction_of(90, 90 - bank_deg)};
    const bones::Skeleton skeleton = pose_skeleton(pose, disc);
    for (int digit = 0; digit < bones::digit_count; ++digit) {
        const glm::dvec3 offset_m = fingertip_m(skeleton, digit) - disc.centre_m;
        CHECK(glm::dot(offset_m, disc.axis) == within(0.007, digit == 0 ? 0.016 : -0.011));
        CHECK(glm::length(across(offset_m, disc.axis)) == within(0.015, 0.072));
    }
}

TEST_CASE("Every fingertip touches a shaft") {
    const double at_stage = GENERATE(stage::aiming, stage::wound_up, -0.3, stage::release);
    const Pose pose = throwing_pose(Motion::Javelin, at_stage, 1.9);
    const Held shaft{
        {Grip::Kind::Shaft, 0.015, 0}, up * 1.9 + pose.body_m, direction_of(0, GENERATE(-20, 35, 80))};
    const bones::Skeleton skeleton = pose_skeleton(pose, shaft);
    for (int digit = 0; digit < bones::digit_count; ++digit)
        CHECK(glm::length(across(fingertip_m(skeleton, digit) - shaft.centre_m, shaft.axis)) ==
              within(0.005, 0.024));
}

TEST_CASE("Every motion winds up and follows through with no jump and with its feet down") {
    for (const Motion motion : all_motions) {
        CAPTURE(motion);
        const double height_m = motion == Motion::Putt ? 1.2 : 1.7;
        CHECK(throwing_pose(motion, stage::wound_up, height_m).body_m.y < -0.4);
        CHECK(glm::length(throwing_pose(motion, stage::release, height_m).body_m) < 1e-12);
        const glm::dvec3 axis = motion == Motion::Javelin
                                    ? direction_of(0, 30)
                                    : direction_of(-90, motion == Motion::Overhand ? -10 : 90);
        std::optional<glm::dvec3> last_m;
        for (int step = -400; step <= 400; ++step) {
            const Pose pose = throwing_pose(motion, step / 200.0, height_m);
            const Grip grip{motion == Motion::Javelin ? Grip::Kind::Shaft : Grip::Kind::Rim, 0.05, 0.02};
            const bones::Skeleton skeleton =
                pose_skeleton(pose, Held{grip, up * height_m + pose.body_m, axis});
            const glm::dvec3& hand_m = skeleton[bones::Hand].head_m;
            CAPTURE(step);
            REQUIRE(glm::distance(hand_m, last_m.value_or(hand_m)) < 0.04);
            REQUIRE(std::min(skeleton[bones::Foot].head_m.z, skeleton[bones::left(bones::Foot)].head_m.z) <
                    0.2);
            last_m = hand_m;
        }
    }
}

TEST_CASE("A body leaves either hand at its simulated place and attitude") {
    Watched watched;
    watched.game.apply(game::SelectBody{GENERATE("driver", "spear")});
    watched.game.apply(game::SetStyle{GENERATE(Style::RightBackhand, Style::LeftForehand)});
    watched.game.apply(GENERATE(game::CameraMode::Thrower, game::CameraMode::Chase));
    watched.set("heading", 70);
    watched.set("nose", 12);
    watched.press(game::Press::Next, 2);
    const BodyState release = release_state(watched.game.next_throw());
    CHECK(glm::distance(held_body_m(watched.settled()), release.position_m) > 0.15);

    watched.press(game::Press::Next);
    watched.frame(game::pull_s - 2 * game::tick_s);
    const Scene last_in_hand = watched.frame(game::tick_s);
    CHECK(glm::distance(held_body_m(last_in_hand), release.position_m) < 0.1);
    CHECK(glm::dot(glm::normalize(glm::dvec3(last_in_hand.solids.back().transform[2])), release.axis()) >
          cos_deg(2));
    const Scene released = watched.frame(game::tick_s);
    CHECK(watched.game.sandbox().throws().back().samples.size() == 1);
    CHECK(least_distance_m(released.meshes.back().mesh, released.camera.relative_m(release.position_m)) <
          0.07);
}

TEST_CASE("A left-handed figure is the mirror image and still faces outward") {
    const auto figure = [](Style style) {
        Watched watched;
        watched.game.apply(game::SetStyle{style});
        watched.viewpoint = {{0, -5, 1}};
        watched.press(game::Press::Next);
        return watched.settled().meshes.at(0).mesh;
    };
    const Mesh right = figure(Style::RightBackhand);
    Mesh left = figure(Style::LeftBackhand);
    const std::vector<Mesh::Vertex> skinned = left.vertices;
    for (Mesh::Vertex& vertex : left.vertices) vertex.normal = {};
    left.fill_normals();
    double agreement = 0;
    for (std::size_t i = 0; i < skinned.size(); ++i) {
        REQUIRE(glm::distance(skinned[i].position * glm::vec3(-1, 1, 1), right.vertices.at(i).position) <
                1e-4);
        agreement +=
            glm::dot(skinned[i].normal, left.vertices[i].normal) / static_cast<double>(skinned.size());
    }
    CHECK(agreement > 0.9);
}

TEST_CASE("A walker's foot does not slide while it is on the ground") {
    const double speed_mps = GENERATE(1.5, 4.5, 15.0);
    const auto foot_m = [&](double strides) {
        return walking_pose({0, speed_mps}, strides).right_foot_m +
               glm::dvec3(0, strides * stride_m(speed_mps), 0);
    };
    CHECK(glm::distance(foot_m(0.01), foot_m(0.09)) < 1e-9);
    CHECK(foot_m(0.05).z == 0);
    CHECK(foot_m(0.75).z > 0.05);
}

TEST_CASE("Each player has a figure of their own") {
    ModelCache models;
    const bones::Skeleton standing = pose_skeleton({}, std::nullopt);
    std::vector<std::size_t> vertex_counts(4);
    for (int player = 0; player < 4; ++player)
        vertex_counts[player] = Skin(player, models).whole(standing, glm::mat4(1)).vertices.size();
    std::ranges::sort(vertex_counts);
    CHECK(std::ranges::adjacent_find(vertex_counts) == vertex_counts.end());
}

TEST_CASE("The player wades more slowly and throws from nearer to the water") {
    const auto [bed_m, sunk_m] = GENERATE(table<double, double>({{-0.4, 0.4}, {-30, 0.9}}));
    TestGame played(
        land([bed_m = bed_m](double, double) { return bed_m; }, Surface::Sand, 2, {.water_level_m = 0}));
    CHECK(played.game.player().feet_m(played.game.world()).z == within(1e-6, -sunk_m));
    played.hold(game::Control::Forward, 1);
    CHECK(played.game.player().place_m.y == within(0.05, 4.5 - 2.5 * sunk_m));
    const Throw setup = played.game.next_throw();
    CHECK(setup.release.height_m == within(1e-6, 1.5 - sunk_m));
    played.game.apply(game::LoadThrow{setup});
    CHECK(played.release().height_m == within(1e-12, setup.release.height_m));
}

} // namespace
} // namespace updraft::test
