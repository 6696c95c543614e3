// The thrower's bones. The figure's own space has x to its right, y ahead and z up, from the ground.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <array>

namespace updraft::scene::bones {

constexpr int digit_count = 5; // The thumb comes first, then the index finger to the little one.
constexpr int bones_in_digit = 3;

// The bones from UpperArm on are the right side's, and the left side's follow them.
enum Bone { Pelvis, Belly, Chest, Head, UpperArm, Forearm, Thigh, Shin, Foot, Wrist, Hand, FirstDigit };
constexpr int per_side = FirstDigit + digit_count * bones_in_digit - UpperArm;
constexpr int count = UpperArm + 2 * per_side;

constexpr int left(int bone) { return bone < UpperArm ? bone : bone + per_side; }
constexpr int of_digit(int digit, int joint = 0) { return FirstDigit + digit * bones_in_digit + joint; }
constexpr glm::dvec3 mirror{-1, 1, 1};

// A bone as the meshes were made around it.
struct Rest {
    glm::dvec3 head_m;
    glm::dvec3 tail_m;
    double radius_m; // The radius of the flesh round the bone.

    glm::dvec3 span_m() const { return tail_m - head_m; }
    double length_m() const { return glm::length(span_m()); }
    glm::dvec3 along_m(double share) const { return head_m + span_m() * share; }
};

// From the wrist on, bones rest in the hand's space: y runs to the knuckles, and z out of the hand's back.
const Rest& rest(int bone);

struct Posed {
    glm::dquat turn{1, 0, 0, 0}; // The turn is measured from the rest pose.
    glm::dvec3 head_m{};
};

class Skeleton {
public:
    Posed& operator[](int bone) { return bones_.at(bone); }
    const Posed& operator[](int bone) const { return bones_.at(bone); }

    // Returns where a point of the rest pose goes if it is fixed to this bone.
    glm::dvec3 carry_m(int bone, const glm::dvec3& rest_m) const {
        return (*this)[bone].head_m + (*this)[bone].turn * (rest_m - rest(bone).head_m);
    }
    glm::dvec3 tail_m(int bone) const { return carry_m(bone, rest(bone).tail_m); }
    // Swings a bone from its parent's turn by the shortest arc. Limbs are round, so they need no twist.
    void lay(int bone, int parent, const glm::dvec3& head_m, const glm::dvec3& tail_m);

private:
    std::array<Posed, count> bones_;
};

} // namespace updraft::scene::bones
