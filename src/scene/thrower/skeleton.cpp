#include "scene/thrower/skeleton.hpp"

#include "core/geometry.hpp"

namespace updraft::scene::bones {
namespace {

void add_digits(std::array<Rest, count>& all) {
    struct Digit {
        glm::dvec3 base_m;
        glm::dvec3 direction; // The digits are spread, so that the mesh has gaps between them.
        glm::dvec3 lengths_m;
        glm::dvec3 radii_m;
    };
    constexpr std::array<Digit, digit_count> digits{
        {{{-0.02, 0.022, -0.006}, {-0.75, 0.62, -0.22}, {0.042, 0.031, 0.022}, {0.017, 0.0122, 0.0108}},
         {{-0.029, 0.092, 0}, {-0.27, 1, 0}, {0.04, 0.025, 0.018}, {0.0104, 0.0095, 0.0086}},
         {{-0.009, 0.096, 0.002}, {-0.04, 1, 0}, {0.044, 0.028, 0.019}, {0.0104, 0.0096, 0.0087}},
         {{0.011, 0.091, 0}, {0.19, 1, 0}, {0.041, 0.026, 0.018}, {0.01, 0.0092, 0.0083}},
         {{0.03, 0.082, -0.003}, {0.45, 1, 0}, {0.033, 0.02, 0.016}, {0.009, 0.0083, 0.0076}}}};
    for (int digit = 0; digit < digit_count; ++digit) {
        const Digit& shape = digits.at(digit);
        glm::dvec3 head_m = shape.base_m;
        for (int joint = 0; joint < bones_in_digit; ++joint) {
            const glm::dvec3 tail_m = head_m + glm::normalize(shape.direction) * shape.lengths_m[joint];
            all.at(of_digit(digit, joint)) = {head_m, tail_m, shape.radii_m[joint]};
            head_m = tail_m;
        }
    }
}

// The figure is 1.88 m tall, so that a disc at the usual 1.5 m is no higher than its shoulder.
std::array<Rest, count> make_rest_pose() {
    std::array<Rest, count> all{};
    all[Pelvis] = {{0, 0, 1.02}, {0, 0, 1.1}, 0.14};
    all[Belly] = {{0, 0, 1.1}, {0, 0, 1.29}, 0.135};
    all[Chest] = {{0, 0, 1.29}, {0, 0, 1.46}, 0.145};
    all[Head] = {{0, 0, 1.63}, {0, 0.01, 1.8}, 0.09};
    all[UpperArm] = {{0.185, 0, 1.505}, {0.45, 0, 1.345}, 0.058};
    all[Forearm] = {all[UpperArm].tail_m, {0.69, 0, 1.2}, 0.045};
    all[Thigh] = {{0.085, 0, 0.96}, {0.135, 0, 0.53}, 0.085};
    all[Shin] = {all[Thigh].tail_m, {0.185, 0, 0.09}, 0.07};
    all[Foot] = {all[Shin].tail_m, {0.185, 0.17, 0.02}, 0.08};
    all[Wrist] = {{0, -0.09, 0}, {0, 0, 0}, 0.027};
    all[Hand] = {{0, 0, 0}, {0, 0.07, 0}, 0.03};
    add_digits(all);
    for (int bone = UpperArm; bone < UpperArm + per_side; ++bone) {
        const Rest& right = all.at(bone);
        all.at(left(bone)) = {right.head_m * mirror, right.tail_m * mirror, right.radius_m};
    }
    return all;
}

} // namespace

const Rest& rest(int bone) {
    static const std::array<Rest, count> all = make_rest_pose();
    return all.at(bone);
}

void Skeleton::lay(int bone, int parent, const glm::dvec3& head_m, const glm::dvec3& tail_m) {
    const glm::dquat& inherited = (*this)[parent].turn;
    const glm::dvec3 from = inherited * glm::normalize(rest(bone).span_m());
    (*this)[bone] = {glm::dquat(from, unit_or(tail_m - head_m, from)) * inherited, head_m};
}

} // namespace updraft::scene::bones
