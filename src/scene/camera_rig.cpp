#include "scene/camera_rig.hpp"

#include "core/geometry.hpp"
#include "game/aiming.hpp"
#include "scene/bodies/appearance.hpp"
#include "scene/flyover.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace updraft::scene {
namespace {

using game::CameraMode;
using game::Phase;

constexpr double eye_height_m = 1.7;

constexpr double ground_clearance_m = 0.4;

int replayed_by(const FrameView& frame) { return frame.replay() ? frame.replay()->id : -1; }

// The share of a gap that closes in one frame.
double easing(double frame_s, double time_constant_s) { return 1 - std::exp(-frame_s / time_constant_s); }

Viewpoint looking_at(const glm::dvec3& eye_m, const glm::dvec3& target_m,
                     double field_deg = usual_field_deg) {
    return {eye_m, heading_deg_of(target_m - eye_m), elevation_deg_of(target_m - eye_m), field_deg};
}

Viewpoint orbiting(const glm::dvec3& target_m, double heading_deg, double pitch_deg, double distance_m) {
    pitch_deg = std::clamp(pitch_deg, -89.0, 89.0);
    return {target_m - direction_of(heading_deg, pitch_deg) * distance_m, heading_deg, pitch_deg,
            usual_field_deg};
}

// Raises the eye until it is above the ground and sees the target over any hill between them.
glm::dvec3 with_clear_view(glm::dvec3 eye_m, const glm::dvec3& target_m, const World& world) {
    for (const double share : {1.0, 0.85, 0.7, 0.55, 0.4}) {
        const glm::dvec3 point_m = glm::mix(target_m, eye_m, share);
        eye_m.z +=
            std::max(world.height_m(point_m) + 2 * ground_clearance_m * share - point_m.z, 0.0) / share;
    }
    return eye_m;
}

// Where the other throws that are shown from the replay's place have ended.
std::vector<glm::dvec3> compared_ends_m(const FrameView& frame) {
    std::vector<glm::dvec3> ends_m;
    if (!frame.replay()) return ends_m;
    for (const lab::KeptThrow& kept : frame.lab->logbook.throws())
        if (kept.is_shown && kept.is_from(frame.game.world()) &&
            kept.flight->setup.from_m == frame.replay()->flight->setup.from_m)
            ends_m.push_back(kept.flight->samples.back().state.position_m);
    return ends_m;
}

// Just behind the hand and to its side, so that the body's bank and nose can be read.
Viewpoint over_the_hand(const FrameView& frame, const Throw& setup) {
    const game::Player player = frame.player();
    const HandCamera camera = appearance_of(*setup.body)->hand_camera();
    const double side = game::is_left_handed(setup.release.style) ? 1 : -1;
    const glm::dvec3 eye_m =
        release_state(setup).position_m -
        direction_of(player.heading_deg, std::clamp(player.pitch_deg - 3, -30.0, 30.0)) * camera.behind_m +
        direction_of(player.heading_deg + 90) * (side * camera.aside_m) + up * camera.above_m;
    const double launch_deg = std::clamp(setup.release.launch_deg, -60.0, 60.0);
    return {eye_m, player.heading_deg,
            std::clamp(player.pitch_deg - 5 + launch_deg * camera.launch_share, -85.0, 85.0),
            usual_field_deg};
}

// A longer lens brings the basket nearer. The camera holds still, so that a putt can be seen to drift.
Viewpoint behind_the_putt(const FrameView& frame, const Throw& setup, const glm::dvec3& basket_m) {
    const glm::dvec3 hand_m(setup.from_m, frame.game.world().height_m(setup.from_m) + 1.2);
    const glm::dvec3 ahead = unit_or(basket_m - hand_m, direction_of(setup.release.heading_deg));
    const double side = game::is_left_handed(setup.release.style) ? 1 : -1;
    const glm::dvec3 eye_m = hand_m - ahead * 0.86 + glm::cross(ahead, up) * (0.16 * side) + up * 0.21;
    Viewpoint view = looking_at(
        eye_m, basket_m, std::lerp(48, 34, glm::smoothstep(3.0, 10.0, glm::distance(hand_m, basket_m))));
    view.pitch_deg -= 1;
    return view;
}

} // namespace

void CameraRig::follow_body(const FrameView& frame, double frame_s) {
    const game::Game& game = frame.game;
    const glm::dvec3 feet_m = frame.player().feet_m(game.world());
    const std::optional<FrameView::Watched> watched = frame.watched();
    if (!watched) {
        subject_m_ = frame.is_aiming() ? release_state(frame.held_throw()).position_m : feet_m + up * 1.5;
        course_deg_ = frame.player().heading_deg;
        const bool jumped =
            teleports_ != game.teleports() || phase_ == Phase::Walk || phase_ == Phase::Flight;
        const double share = jumped ? 1 : easing(frame_s, 0.4);
        glm::dvec3 end_m = frame.preview ? frame.preview->path_m.back() : feet_m;
        if (const match::TurnController* turns = frame.turns)
            end_m = {turns->turn().target_m, game.world().height_m(turns->turn().target_m)};
        far_end_m_ = glm::mix(far_end_m_, end_m, share);
        apex_m_ = std::lerp(apex_m_, frame.preview ? frame.preview->result.apex_m : 0, share);
        return;
    }
    const BodyState& state = watched->state;
    const bool is_cut = teleports_ != game.teleports() || replayed_ != replayed_by(frame);
    if (frame.replay()) {
        far_end_m_ = frame.replay()->flight->samples.back().state.position_m;
        apex_m_ = watched->result.apex_m;
    }
    const double share = is_cut || frame.replay() ? 1 : easing(frame_s, 0.04);
    subject_m_ = glm::mix(subject_m_, state.position_m, share);
    if (is_cut) course_deg_ = frame.player().heading_deg;
    if (watched->is_aloft && glm::length(glm::dvec2(state.velocity_mps)) > 3)
        course_deg_ +=
            std::remainder(heading_deg_of(state.velocity_mps) - course_deg_, 360.0) * easing(frame_s, 0.9);
}

Viewpoint CameraRig::goal(const FrameView& frame) const {
    const game::Game& game = frame.game;
    const game::Player player = frame.player();
    const glm::dvec3 feet_m = player.feet_m(game.world());
    const std::optional<FrameView::Watched> watched = frame.watched();
    const bool in_flight = watched.has_value();
    const Throw setup = in_flight ? watched->setup : frame.held_throw();
    const game::Look& glance = frame.replay() ? frame.replay()->glance : game.glance();

    if (frame.camera() == CameraMode::Thrower) {
        if (frame.phase() == Phase::Walk)
            return {feet_m + up * eye_height_m, player.heading_deg, player.pitch_deg, usual_field_deg};
        if (const std::optional<glm::dvec3> basket_m = frame.putt_basket_m()) {
            Viewpoint view = behind_the_putt(frame, setup, *basket_m);
            view.heading_deg += glance.right_deg;
            view.pitch_deg += glance.up_deg;
            return view;
        }
        const Viewpoint hand = over_the_hand(frame, setup);
        if (!in_flight) return hand;
        // The camera turns to follow the body, and zooms in as it gets far.
        const double range_m = glm::distance(hand.eye_m, subject_m_);
        const Viewpoint after = looking_at(
            hand.eye_m, subject_m_, std::lerp(usual_field_deg, 32, glm::smoothstep(10.0, 110.0, range_m)));
        const double share = glm::smoothstep(1.0, 9.0, range_m);
        return {hand.eye_m,
                hand.heading_deg + std::remainder(after.heading_deg - hand.heading_deg, 360.0) * share +
                    glance.right_deg,
                std::clamp(std::lerp(hand.pitch_deg, after.pitch_deg - (frame.replay() ? 10 : 3), share) +
                               glance.up_deg,
                           -89.0, 89.0),
                after.field_deg};
    }

    if (frame.camera() == CameraMode::Chase) {
        const double distance_m = (in_flight ? 2.2 : 3.4) + 0.9 * setup.body->size_m();
        const double pitch_deg = in_flight ? glance.up_deg - 16 : player.pitch_deg - 15;
        const glm::dvec3 target_m = subject_m_ + up * (frame.replay() ? -0.3 : 0.45);
        // In a replay it stands further to the side, where no arrow hides another.
        const double flying_aside_deg = frame.replay() ? 38 : 12;
        const Viewpoint behind =
            orbiting(target_m, course_deg_ + glance.right_deg - (in_flight ? flying_aside_deg : 7), pitch_deg,
                     distance_m);
        return looking_at(with_clear_view(behind.eye_m, target_m, game.world()), target_m);
    }

    return framing(frame, glance);
}

// The side and overhead cameras frame the thrower, the predicted landing and the body.
Viewpoint CameraRig::framing(const FrameView& frame, const game::Look& glance) const {
    const game::Player player = frame.player();
    const glm::dvec3 feet_m = player.feet_m(frame.game.world());
    glm::dvec3 low_m = glm::min(glm::min(feet_m, far_end_m_), subject_m_);
    glm::dvec3 high_m =
        glm::max(glm::max(feet_m + up * std::max(apex_m_ - player.floating_m, 2.0), far_end_m_), subject_m_);
    for (const glm::dvec3& end_m : compared_ends_m(frame)) {
        low_m = glm::min(low_m, end_m);
        high_m = glm::max(high_m, end_m);
    }
    const glm::dvec3 middle_m = (low_m + high_m) / 2.0;
    const double span_m = glm::distance(low_m, high_m);
    if (frame.camera() == CameraMode::Overhead)
        // A replay's plots cover the bottom of the view.
        return orbiting(middle_m - direction_of(player.heading_deg) * (frame.replay() ? 0.3 * span_m : 0),
                        player.heading_deg + glance.right_deg, -89,
                        std::max((frame.replay() ? 1.8 : 1.55) * span_m, 22.0));
    const double distance_m = std::max({1.15 * span_m, 1.4 * (high_m.z - low_m.z), 7.0});
    const Viewpoint side =
        orbiting(middle_m, player.heading_deg - 90 + glance.right_deg, glance.up_deg - 11, distance_m);
    return looking_at(with_clear_view(side.eye_m, middle_m, frame.game.world()), middle_m);
}

Viewpoint CameraRig::update(const FrameView& frame, double frame_s) {
    const game::Game& game = frame.game;
    follow_body(frame, frame_s);
    Viewpoint wanted = goal(frame);
    if (const std::optional<double> share = frame.flyover())
        wanted = flyover_view(game.world(), *frame.turns->hole(), wanted, *share);
    wanted.field_deg *= frame.field_deg / usual_field_deg;
    const bool has_landed = std::exchange(is_flying_over_, frame.flyover().has_value()) && !is_flying_over_;
    if (teleports_ != game.teleports() || replayed_ != replayed_by(frame) || has_landed) {
        lag_ = {};
    } else if (phase_ != game.phase() || mode_ != frame.camera() || body_ != game.in_hand().body.get() ||
               is_putt_ != frame.putt_basket_m().has_value()) {
        lag_ = {shown_.eye_m - wanted.eye_m,
                {std::remainder(shown_.heading_deg - wanted.heading_deg, 360.0),
                 shown_.pitch_deg - wanted.pitch_deg, shown_.field_deg - wanted.field_deg}};
    }
    teleports_ = game.teleports();
    phase_ = game.phase();
    replayed_ = replayed_by(frame);
    mode_ = frame.camera();
    is_putt_ = frame.putt_basket_m().has_value();
    body_ = game.in_hand().body.get();

    const double kept = 1 - easing(frame_s, 0.13);
    lag_ = {lag_.eye_m * kept, lag_.angles_deg * kept};
    shown_ = {wanted.eye_m + lag_.eye_m, wanted.heading_deg + lag_.angles_deg.x,
              std::clamp(wanted.pitch_deg + lag_.angles_deg.y, -89.0, 89.0),
              wanted.field_deg + lag_.angles_deg.z};
    shown_.eye_m.z = std::max(shown_.eye_m.z, game.world().height_m(shown_.eye_m) + ground_clearance_m);
    return shown_;
}

} // namespace updraft::scene
