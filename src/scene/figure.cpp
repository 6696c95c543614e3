#include "core/geometry.hpp"
#include "game/aiming.hpp"
#include "scene/bodies/appearance.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "scene/palette.hpp"

#include <glm/gtc/quaternion.hpp>

namespace updraft::scene {
namespace {

constexpr glm::vec3 skin{0.87F, 0.64F, 0.48F};
constexpr glm::vec3 trousers{0.20F, 0.23F, 0.30F};
constexpr glm::vec3 cap{0.95F, 0.95F, 0.92F};

class Figure {
public:
    Figure(const FrameView& frame, ModelCache& models, Scene& scene)
        : models_(models), scene_(scene), shirt_(player_colour(frame.turns ? frame.turns->turn().player : 0)),
          forward_(direction_of(frame.player().heading_deg)),
          arm_side_(glm::cross(forward_, up) *
                    (game::is_left_handed(frame.game.in_hand().release.style) ? -1.0 : 1.0)),
          feet_m_(frame.player().feet_m(frame.game.world())) {
        // The throw leaves from the player's place, so the thrower stands back and aside.
        if (frame.phase() != game::Phase::Walk) feet_m_ -= forward_ * 0.68 + arm_side_ * 0.1;
    }

    glm::dvec3 head_m() const { return at(0, 0, 1.66); }

    void add_trunk_and_legs() {
        for (const double side : {-1.0, 1.0}) {
            limb({at(0, 0.09 * side, 0.92), at(0.02 + 0.08 * side, 0.11 * side, 0.5),
                  at(0.1 * side, 0.12 * side, 0.08)},
                 0.075, trousers);
            limb({at(0.1 * side, 0.12 * side, 0.05), at(0.14 + 0.1 * side, 0.13 * side, 0.05)}, 0.055, cap);
            limb({at(0, 0.05 * side, 1.02), at(0, 0.07 * side, 1.36)}, 0.125, shirt_);
        }
        add_ball(head_m(), 0.11, skin, models_, scene_);
        add_ball(at(-0.008, 0, 1.695), 0.108, cap, models_, scene_);
        limb({at(0.05, 0, 1.71), at(0.15, 0, 1.7)}, 0.03, cap);
        MarkPainter(scene_).decal(Spot::Blob, feet_m_, 0.55, {shadow_colour, 0.5F});
    }

    void add_hanging_arm(double side) { add_arm(side, at(0.06, 0.27 * side, 0.88)); }

    // Thumb on top and fingers under the rim.
    void add_rim_grip(const Body& disc, double thickness_m, const BodyState& state) {
        const glm::dvec3 top = state.axis();
        const glm::dvec3 out = unit_or(across(arm_side_ * 0.8 - forward_, top), arm_side_);
        const glm::dvec3 along = unit_or(across(across(forward_, top), out), glm::cross(top, out));
        const glm::dvec3 rim_m = state.position_m + out * (disc.size_m() / 2);
        const double half_m = thickness_m / 2 + 0.006;
        const glm::dvec3 palm_m = rim_m + out * 0.03 - top * 0.006;
        limb({palm_m - along * 0.014, palm_m + along * 0.02}, 0.028, skin);
        limb({palm_m + top * 0.008, rim_m - out * 0.006 + top * half_m + along * 0.006,
              rim_m - out * 0.045 + top * (half_m + 0.002) + along * 0.022},
             0.011, skin);
        for (const double offset_m : {-0.022, -0.002, 0.018, 0.038}) {
            const glm::dvec3 knuckle_m = rim_m + along * offset_m + out * 0.012 - top * half_m;
            limb({palm_m + along * (offset_m * 0.7), knuckle_m, knuckle_m - out * 0.045 - top * 0.003},
                 0.0095, skin);
        }
        add_arm(1, palm_m + out * 0.025 - top * 0.006);
    }

    // Fingers wrapped round the shaft at its balance point.
    void add_shaft_grip(const BodyState& state) {
        const glm::dvec3 axis = state.axis();
        const glm::dvec3 out = unit_or(across(arm_side_, axis), arm_side_);
        const glm::dvec3 over = unit_or(across(across(up, axis), out), forward_);
        const glm::dvec3 palm_m = state.position_m + out * 0.026 - over * 0.02;
        limb({palm_m - axis * 0.02, palm_m + axis * 0.02}, 0.028, skin);
        for (const double offset_m : {-0.03, -0.01, 0.01, 0.03}) {
            const glm::dvec3 centre_m = state.position_m + axis * offset_m;
            limb({palm_m + axis * offset_m, centre_m + out * 0.022 + over * 0.02,
                  centre_m - out * 0.008 + over * 0.028, centre_m - out * 0.026 + over * 0.006},
                 0.0098, skin);
        }
        limb({palm_m, state.position_m - out * 0.018 - over * 0.022,
              state.position_m - out * 0.026 - over * 0.008 + axis * 0.045},
             0.011, skin);
        add_arm(1, palm_m - over * 0.025 - forward_ * 0.015);
    }

private:
    glm::dvec3 at(double ahead_m, double aside_m, double height_m) const {
        return feet_m_ + forward_ * ahead_m + arm_side_ * aside_m + up * height_m;
    }

    void limb(std::initializer_list<glm::dvec3> joints_m, double radius_m, const glm::vec3& colour) {
        for (const glm::dvec3* joint = joints_m.begin(); joint != joints_m.end(); ++joint) {
            add_ball(*joint, radius_m, colour, models_, scene_);
            if (joint != joints_m.begin()) add_rod(*(joint - 1), *joint, radius_m, colour, models_, scene_);
        }
    }

    void add_arm(double side, const glm::dvec3& wrist_m) {
        const glm::dvec3 shoulder_m = at(0, 0.22 * side, 1.38);
        const glm::dvec3 elbow_m = (shoulder_m + wrist_m) / 2.0 + arm_side_ * (0.06 * side) - up * 0.07;
        const glm::dvec3 cuff_m = glm::mix(wrist_m, elbow_m, 0.3);
        limb({shoulder_m, elbow_m}, 0.047, shirt_);
        limb({elbow_m, cuff_m}, 0.036, shirt_);
        limb({cuff_m, wrist_m}, 0.026, skin);
    }

    ModelCache& models_;
    Scene& scene_;
    glm::vec3 shirt_;
    glm::dvec3 forward_;
    glm::dvec3 arm_side_;
    glm::dvec3 feet_m_;
};

} // namespace

void add_figure(const FrameView& frame, ModelCache& models, Scene& scene) {
    Figure figure(frame, models, scene);
    const bool from_outside = (frame.camera() != game::CameraMode::Thrower || frame.flyover()) &&
                              scene.camera.distance_m(figure.head_m()) > 1.3;
    if (from_outside) {
        figure.add_trunk_and_legs();
        figure.add_hanging_arm(-1);
        if (!frame.is_aiming()) figure.add_hanging_arm(1);
    }
    if (!frame.is_aiming()) return;
    const Throw held = frame.held_throw();
    const auto appearance = appearance_of(*held.body);
    switch (appearance->grip()) {
    case Grip::Rim:
        figure.add_rim_grip(*held.body, appearance->grip_thickness_m(), frame.held_state());
        break;
    case Grip::Shaft:
        figure.add_shaft_grip(frame.held_state());
        break;
    }
}

} // namespace updraft::scene
