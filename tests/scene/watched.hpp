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
        preview.reset();
        if (game.is_aiming()) preview = game::predict(game.next_throw());
        return scene_builder.build({.game = game, .blend = 1, .preview = preview, .framing = framing},
                                   {1280, 720}, scene::quality_of(level), frame_s);
    }

    // After the cameras and the figure have come to rest.
    scene::Scene settled() {
        for (int frames = 0; frames < 5; ++frames) frame(0.25);
        return frame();
    }

    scene::QualityLevel level = scene::QualityLevel::Low;
    scene::Framing framing;
    scene::SceneBuilder scene_builder{test_jobs()};
    std::optional<game::Preview> preview;
};

} // namespace updraft::test
