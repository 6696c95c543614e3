#pragma once

#include "scene/scene_builder.hpp"
#include "support/test_game.hpp"

#include <optional>

namespace updraft::test {

// A game with its scenes built, and no window.
struct Watched : TestGame {
    using TestGame::TestGame;

    scene::Scene frame(double frame_s = 1 / 30.0) {
        wait(frame_s);
        scene::Snapshot snapshot(game, 1);
        preview.reset();
        if (game.is_aiming()) snapshot.preview = &preview.emplace(game::predict(game.next_throw()));
        snapshot.clear = clear;
        if (viewpoint) snapshot.look_from(*viewpoint);
        return scene_builder.build(snapshot, {1280, 720}, scene::quality_of(level), frame_s);
    }

    // Returns a frame after the cameras and the figure have come to rest.
    scene::Scene settled() {
        for (int frames = 0; frames < 5; ++frames) frame(0.25);
        return frame();
    }

    scene::QualityLevel level = scene::QualityLevel::Low;
    glm::vec4 clear{0, 0, 1, 1};
    std::optional<scene::Viewpoint> viewpoint;
    scene::SceneBuilder scene_builder{test_jobs(), coarse_map_texels};
    std::optional<game::Preview> preview;
};

} // namespace updraft::test
