// The game as it stands between two ticks, or a replay in its place.
#pragma once

#include "formats/units.hpp"
#include "game/game.hpp"
#include "game/preview.hpp"
#include "lab/lab.hpp"
#include "match/turn_controller.hpp"
#include "scene/camera.hpp"

#include <optional>

namespace updraft::scene {

constexpr double usual_field_deg = 58;

struct Framing {
    glm::vec4 clear{0, 0, 1, 1};    // Left, top, right and bottom of the part that the overlay leaves free.
    std::optional<Viewpoint> fixed; // In place of the game's cameras.
};

struct FrameView {
    const game::Game& game;
    double blend; // From the tick before the last (0) to the last (1).
    const std::optional<game::Preview>& preview;
    const lab::Lab* lab = nullptr;
    Units units = Units::Metric;
    double field_deg = usual_field_deg;
    const match::TurnController* turns = nullptr; // During a match.
    Framing framing;

    // The flight that the cameras follow.
    struct Watched {
        Throw setup;
        BodyState state;
        FlightResult result;
        bool is_aloft;
    };

    const lab::Replay* replay() const { return lab != nullptr && lab->replay ? &*lab->replay : nullptr; }
    game::Phase phase() const { return replay() ? game::Phase::Flight : game.phase(); }
    game::CameraMode camera() const;
    // Such a camera cannot go round a crown, so the crowns in its way are left out.
    bool stays_with_player() const {
        return !flyover() && (camera() == game::CameraMode::Thrower ||
                              (camera() == game::CameraMode::Chase && phase() != game::Phase::Flight));
    }
    // As in TurnController.
    std::optional<double> flyover() const { return turns && !replay() ? turns->flyover() : std::nullopt; }
    bool is_lesson() const { return lab != nullptr && lab->lesson; }
    bool is_aiming() const { return !replay() && game.is_aiming(); }
    // In a replay, the thrower stands where that throw left from.
    game::Player player() const;
    std::optional<Watched> watched() const;
    // The next throw, from where the player is drawn.
    Throw held_throw() const;
    // As in Game. A replay shows none.
    std::optional<glm::dvec3> putt_basket_m() const { return replay() ? std::nullopt : game.putt_basket_m(); }
    BodyState state_of(const game::Thrown& thrown) const;
};

} // namespace updraft::scene
