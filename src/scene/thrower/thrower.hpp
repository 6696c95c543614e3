// The figure of whoever's turn it is, and the body in its hand.
#pragma once

#include "scene/scene.hpp"
#include "scene/snapshot.hpp"
#include "scene/thrower/motions.hpp"
#include "scene/thrower/skin.hpp"

#include <map>
#include <optional>

namespace updraft::scene {

Motion motion_of(const Throw& setup, bool is_putt);

class ThrowerFigure {
public:
    void add_to(const Snapshot& snapshot, double frame_s, ModelCache& models, Scene& scene);

private:
    // A throw that is being made, or followed through.
    struct Action {
        Throw setup;
        BodyState release;
        Motion motion;
        double stage;
        bool is_in_hand;
    };

    std::optional<Action> follow_throw(const Snapshot& snapshot, double frame_s);
    void follow_feet(const Snapshot& snapshot, double frame_s);
    Pose pose_for(const Snapshot& snapshot, const std::optional<Action>& action, double side,
                  bool is_close_up) const;
    // A change of motion is spread over a moment.
    Pose eased(const Pose& wanted, std::optional<Motion> motion, double frame_s);

    std::map<int, Skin> skins_; // The key is the player.
    double stage_ = stage::aiming;
    glm::dvec2 place_m_{};
    glm::dvec2 velocity_mps_{};
    double strides_ = 0;
    int teleports_ = -1;
    bool has_jumped_ = false;
    std::optional<Motion> motion_;
    Pose shown_;
    Pose eased_from_;
    double easing_ = 1;
};

} // namespace updraft::scene
