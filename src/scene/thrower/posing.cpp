#include "scene/thrower/posing.hpp"

#include "core/bisect.hpp"
#include "core/geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::scene {
namespace {

using bones::Skeleton;

// A side is 1 for the right and -1 for the left.
int on_side(int bone, double side) { return side > 0 ? bone : bones::left(bone); }

glm::dquat turned_right(double angle_deg) { return glm::angleAxis(-glm::radians(angle_deg), up); }

// Lays a bone and the next one so that they end at `end_m`, or as near as they can.
void lay_limb(int first, int parent, const glm::dvec3& root_m, const glm::dvec3& end_m,
              const glm::dvec3& bend, Skeleton& skeleton) {
    const double upper_m = bones::rest(first).length_m();
    const double lower_m = bones::rest(first + 1).length_m();
    const glm::dvec3 way = unit_or(end_m - root_m, -up);
    const double span_m = std::clamp(glm::distance(root_m, end_m), 0.05, upper_m + lower_m);
    const double along_m = (upper_m * upper_m - lower_m * lower_m + span_m * span_m) / (2 * span_m);
    const glm::dvec3 joint_m = root_m + way * along_m +
                               unit_or(across(bend, way), {0, 0, 0}) *
                                   std::sqrt(std::max(upper_m * upper_m - along_m * along_m, 0.0));
    skeleton.lay(first, parent, root_m, joint_m);
    skeleton.lay(first + 1, first, joint_m, root_m + way * span_m);
}

// A digit's two outer joints curl together, until its tip is as far from its base as the target is.
void lay_digit(int first, int hand, const glm::dvec3& tip_m, const glm::dvec3& bend, Skeleton& skeleton) {
    const auto joints_m = [&](double curl_deg) {
        std::array<glm::dvec2, bones::bones_in_digit + 1> flat_m{};
        for (int joint = 0; joint < bones::bones_in_digit; ++joint)
            flat_m.at(joint + 1) =
                flat_m.at(joint) + glm::dvec2(direction_of(curl_deg * joint * (1.15 - 0.15 * joint))) *
                                       bones::rest(first + joint).length_m();
        return flat_m;
    };
    const glm::dvec3& base_m = bones::rest(first).head_m;
    const auto flat_m = joints_m(bisect(0, 110, 12, [&](double curl_deg) {
        return glm::length(joints_m(curl_deg).back()) < glm::distance(base_m, tip_m);
    }));
    const glm::dquat turn = turn_onto(glm::normalize(glm::dvec3(flat_m.back(), 0)), {-1, 1, 0},
                                      unit_or(tip_m - base_m, up), bend);
    const auto joint_m = [&](int joint) {
        return skeleton.carry_m(hand, base_m + turn * glm::dvec3(flat_m.at(joint), 0));
    };
    for (int joint = 0; joint < bones::bones_in_digit; ++joint)
        skeleton.lay(first + joint, joint == 0 ? hand : first + joint - 1, joint_m(joint),
                     joint_m(joint + 1));
}

void lay_trunk(const Pose& pose, const glm::dvec3& pelvis_m, Skeleton& skeleton) {
    const auto turn = [&](double leaning, double facing_deg) {
        return glm::dquat(up, glm::normalize(up + pose.lean * leaning)) * turned_right(facing_deg);
    };
    const auto stack = [&](int bone, const glm::dquat& its_turn) {
        skeleton[bone] = {its_turn, skeleton.carry_m(bone - 1, bones::rest(bone).head_m)};
    };
    skeleton[bones::Pelvis] = {turn(0.5, pose.facing_deg.x), pelvis_m};
    stack(bones::Belly, turn(0.9, (pose.facing_deg.x + pose.facing_deg.y) / 2));
    stack(bones::Chest, turn(1.15, pose.facing_deg.y));
    stack(bones::Head, turn(0.25, pose.facing_deg.z));
}

void lay_leg(double side, const glm::dvec3& foot_m, double toes_deg, double ground_m, Skeleton& skeleton) {
    const int thigh = on_side(bones::Thigh, side);
    const int foot = on_side(bones::Foot, side);
    const glm::dvec3 ankle_m = foot_m + up * bones::rest(foot).head_m.z;
    const glm::dvec3 knee_way =
        direction_of(toes_deg) + skeleton[bones::Pelvis].turn * glm::dvec3(0.1 * side, 1, 0);
    lay_limb(thigh, bones::Pelvis, skeleton.carry_m(bones::Pelvis, bones::rest(thigh).head_m), ankle_m,
             knee_way, skeleton);
    // The heel rises before the toe leaves the ground.
    const glm::dvec3 reached_m = skeleton.tail_m(thigh + 1);
    const double lift_m = std::clamp(reached_m.z - bones::rest(foot).head_m.z - ground_m, 0.0, 0.16);
    skeleton[foot] = {turned_right(toes_deg) * glm::angleAxis(-lift_m / 0.17, glm::dvec3(1, 0, 0)),
                      reached_m};
}

glm::dvec3 shoulder_m(double side, const Skeleton& skeleton) {
    return skeleton.carry_m(bones::Chest, bones::rest(on_side(bones::UpperArm, side)).head_m);
}

glm::dvec3 forearm_of(double side, const Skeleton& skeleton) {
    const int forearm = on_side(bones::Forearm, side);
    return glm::normalize(skeleton.tail_m(forearm) - skeleton[forearm].head_m);
}

// The shoulder goes this far after a hand that is level with it or higher.
constexpr double shrug_m = 0.035;

void lay_arm(double side, const glm::dvec3& wrist_m, const glm::dvec3& elbow, Skeleton& skeleton) {
    const glm::dvec3 root_m = shoulder_m(side, skeleton);
    const glm::dvec3 way = unit_or(wrist_m - root_m, -up);
    lay_limb(on_side(bones::UpperArm, side), bones::Chest,
             root_m + way * (shrug_m * std::min(1 + way.z, 1.0)), wrist_m, elbow, skeleton);
}

// An empty hand is in line with the forearm, with its back outward.
glm::dquat empty_hand(double side, const Skeleton& skeleton) {
    return turn_onto({0, 1, 0}, up, forearm_of(side, skeleton),
                     skeleton[bones::Chest].turn * glm::dvec3(side, -0.1, 0.45));
}

void lay_hand(double side, const glm::dquat& turn, const Fingers& fingers, Skeleton& skeleton) {
    const int hand = on_side(bones::Hand, side);
    const int wrist = on_side(bones::Wrist, side);
    const glm::dvec3 wrist_m = skeleton.tail_m(on_side(bones::Forearm, side));
    skeleton[hand] = {turn, wrist_m};
    skeleton.lay(wrist, hand, wrist_m - forearm_of(side, skeleton) * bones::rest(wrist).length_m(), wrist_m);
    const glm::dvec3 flip(side, 1, 1);
    for (int digit = 0; digit < bones::digit_count; ++digit)
        lay_digit(on_side(bones::of_digit(digit), side), hand, fingers.tips_m.at(digit) * flip,
                  (digit == 0 ? fingers.thumb_bend : fingers.finger_bend) * flip, skeleton);
}

// The grasp depends on the forearm, and the forearm on the grasp, so a few rounds settle them.
void lay_trunk_and_throwing_arm(const Pose& pose, const std::optional<Held>& held, Skeleton& skeleton) {
    const double reach_m = bones::rest(bones::UpperArm).length_m() + bones::rest(bones::Forearm).length_m();
    const double hold_share = held ? pose.grip.x : 0;
    lay_trunk(pose, pose.pelvis_m, skeleton);
    glm::dvec3 forearm = held ? unit_or(held->centre_m - shoulder_m(1, skeleton), up) : up;
    Grasp taken{{}, loose_fingers()};
    for (int round = 0; round < (held ? 6 : 1); ++round) {
        if (held) taken = grasp(*held, forearm);
        lay_trunk(pose, pose.pelvis_m, skeleton);
        const glm::dvec3 root_m = shoulder_m(1, skeleton);
        const glm::dvec3 wrist_m =
            glm::mix(root_m + skeleton[bones::Chest].turn * pose.hand_m, taken.hand.head_m, hold_share);
        const glm::dvec3 pelvis_m =
            pose.pelvis_m +
            unit_or(wrist_m - root_m, up) * std::max(glm::distance(wrist_m, root_m) - reach_m, 0.0);
        lay_trunk(pose, pelvis_m, skeleton);
        lay_arm(1, wrist_m, pose.elbow, skeleton);
        forearm = unit_or(forearm + forearm_of(1, skeleton), forearm);
    }
    const Fingers open = blended(loose_fingers(), spread_fingers(), pose.grip.z);
    lay_hand(1, glm::slerp(empty_hand(1, skeleton), taken.hand.turn, hold_share),
             blended(open, taken.fingers, pose.grip.y), skeleton);
}

} // namespace

Skeleton pose_skeleton(Pose pose, const std::optional<Held>& held, const glm::dvec2& ground_m) {
    pose.right_foot_m.z += ground_m.x;
    pose.left_foot_m.z += ground_m.y;
    pose.pelvis_m.z += 0.7 * std::min(ground_m.x, ground_m.y) + 0.3 * std::max(ground_m.x, ground_m.y);

    Skeleton skeleton;
    lay_trunk_and_throwing_arm(pose, held, skeleton);
    const glm::dquat chest = skeleton[bones::Chest].turn;
    lay_arm(-1, shoulder_m(-1, skeleton) + chest * pose.free_hand_m, chest * glm::dvec3(-0.4, -1, -0.5),
            skeleton);
    lay_hand(-1, empty_hand(-1, skeleton), loose_fingers(), skeleton);
    lay_leg(1, pose.right_foot_m, pose.toes_deg.x, ground_m.x, skeleton);
    lay_leg(-1, pose.left_foot_m, pose.toes_deg.y, ground_m.y, skeleton);
    return skeleton;
}

} // namespace updraft::scene
