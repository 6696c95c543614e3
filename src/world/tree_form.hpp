// The limbs of each species of tree. Bodies collide with these, and the trees' meshes are made from them.
// Lengths are shares of a tree's height, from its foot.
#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace updraft {

// The first three are what a world calls an oak, and the other two a pine.
enum class TreeSpecies : std::uint8_t { Oak, Birch, Maple, Spruce, Larch };

// A limb is a capsule.
struct Limb {
    glm::dvec3 root;
    glm::dvec3 tip;
    double radius;
};

// A bunch of leaves, round the end of a bough.
struct Clump {
    glm::dvec3 centre;
    double radius;
};

class TreeForm {
public:
    // Each bit of a set stands for the limb with that index. Later limbs are the twigs at a conifer's top.
    using LimbSet = std::uint64_t;
    static constexpr std::size_t most_solid_limbs = 64;

    TreeForm(std::vector<Limb> limbs, std::vector<Clump> clumps);

    const std::vector<Limb>& limbs() const { return limbs_; }
    const std::vector<Clump>& clumps() const { return clumps_; }
    // Returns the height of the lowest wood on any limb.
    double lowest() const { return lowest_; }
    LimbSet limbs_thicker_than(double radius) const;
    // Returns those of the limbs `among` that reach into the sphere.
    LimbSet limbs_within(double radius, const glm::dvec3& centre, LimbSet among) const;

private:
    static constexpr int slices = 32;
    static int slice_of(double coordinate, int axis);

    std::vector<Limb> limbs_;
    std::vector<Clump> clumps_;
    double lowest_ = 1;
    // Each is a limb's span over its length squared, which saves a division in each query.
    std::array<glm::dvec3, most_solid_limbs> inverse_spans_{};
    // For each axis and slice, these are the limbs that begin in it or before, and that end in it or after.
    std::array<std::array<LimbSet, slices>, 3> begun_{};
    std::array<std::array<LimbSet, slices>, 3> unfinished_{};
};

const TreeForm& form_of(TreeSpecies species);

} // namespace updraft
