// Where each camera stands, and how it eases there.
#pragma once

#include "scene/camera.hpp"
#include "scene/frame_view.hpp"

namespace updraft::scene {

class CameraRig {
public:
    Viewpoint update(const FrameView& frame, double frame_s);

private:
    // The rig follows its goal exactly. When the goal jumps, the jump is kept here and dies away.
    struct Lag {
        glm::dvec3 eye_m{};
        glm::dvec3 angles_deg{}; // Heading, pitch and field.
    };

    Viewpoint goal(const FrameView& frame) const;
    Viewpoint framing(const FrameView& frame, const game::Look& glance) const;
    void follow_body(const FrameView& frame, double frame_s);

    Viewpoint shown_;
    Lag lag_;
    int teleports_ = -1;
    int replayed_ = -1;
    game::Phase phase_ = game::Phase::Walk;
    game::CameraMode mode_ = game::CameraMode::Thrower;
    const Body* body_ = nullptr;
    bool is_putt_ = false;
    bool is_flying_over_ = false;

    // Smoothed, so that neither a bounce nor a gust in the preview shakes the view.
    glm::dvec3 subject_m_{};
    glm::dvec3 far_end_m_{};
    double apex_m_ = 0;
    double course_deg_ = 0;
};

} // namespace updraft::scene
