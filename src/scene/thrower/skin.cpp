#include "scene/thrower/skin.hpp"

#include "core/geometry.hpp"
#include "scene/palette.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

namespace updraft::scene {
namespace {

// Colours are 0xRRGGBB. The shirt is the player's own colour.
struct Outfit {
    unsigned skin;
    unsigned shorts;
    unsigned hair;
    const char* hairstyle;
    const char* hat; // The hat may be null.
    unsigned trim;   // The colour of the hat and the wristbands.
};

constexpr std::array<Outfit, 4> outfits{{{0xE2A884, 0x39404F, 0x5A3A22, "short-hair", "cap", 0xF2F0E8},
                                         {0x9A6644, 0xE4DCC6, 0x241B18, "curls", nullptr, 0x2AB0A0},
                                         {0xF0C2A2, 0x2B2B36, 0xD8A548, "ponytail", nullptr, 0xF2F0E8},
                                         {0xC68E62, 0x4F6148, 0x3A2A20, "beard", "beanie", 0xC23B32}}};

void reverse_triangles(Mesh& mesh) {
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3)
        std::swap(mesh.indices[i], mesh.indices[i + 1]);
}

Mesh mirrored(Mesh mesh) {
    for (Mesh::Vertex& vertex : mesh.vertices) {
        vertex.position.x = -vertex.position.x;
        vertex.normal.x = -vertex.normal.x;
    }
    reverse_triangles(mesh);
    return mesh;
}

double distance_from_flesh_m(const bones::Rest& bone, const glm::dvec3& point_m) {
    return glm::distance(point_m, nearest_on_segment(bone.head_m, bone.tail_m, point_m)) - bone.radius_m;
}

} // namespace

Skin::Skin(int player, ModelCache& models) {
    using namespace bones;
    const Outfit& outfit = outfits.at(player);
    constexpr unsigned as_made = 0xFFFFFF;
    const auto part = [&](const std::string& name) { return models.named("thrower/" + name)->mesh; };
    const auto add = [&](const char* name, const glm::vec3& colour, const std::vector<int>& near_bones) {
        attach(part(name), colour, near_bones, 0.022);
    };
    std::vector<int> hand_bones(of_digit(digit_count) - Wrist);
    std::iota(hand_bones.begin(), hand_bones.end(), int{Wrist});
    for (const bool is_left : {false, true}) {
        const auto add_limb = [&](const char* name, unsigned colour, std::vector<int> near_bones,
                                  double softness_m) {
            if (is_left) std::ranges::transform(near_bones, near_bones.begin(), left);
            attach(is_left ? mirrored(part(name)) : part(name), to_colour(colour), near_bones, softness_m);
        };
        add_limb("hand", outfit.skin, hand_bones, 0.004);
        add_limb("wristband", outfit.trim, {Wrist}, 1);
        add_limb("arm", outfit.skin, {UpperArm, Forearm}, 0.012);
        if (!is_left) {
            arm_vertex_count_ = rest_.vertices.size();
            arm_index_count_ = rest_.indices.size();
        }
        add_limb("leg", outfit.skin, {Thigh, Shin}, 0.014);
        add_limb("shoe", as_made, {Shin, Foot}, 0.01);
    }
    add("shirt", player_colour(player), {Pelvis, Belly, Chest, UpperArm, left(UpperArm)});
    add("shorts", to_colour(outfit.shorts), {Pelvis, Thigh, left(Thigh)});
    add("head", to_colour(outfit.skin), {Chest, Head});
    add("face", to_colour(as_made), {Head});
    add(outfit.hairstyle, to_colour(outfit.hair), {Head});
    if (outfit.hat != nullptr) add(outfit.hat, to_colour(outfit.trim), {Head});
}

void Skin::attach(Mesh part, const glm::vec3& colour, std::span<const int> near_bones, double softness_m) {
    for (Mesh::Vertex& vertex : part.vertices) {
        vertex.colour *= colour;
        Weights weights{};
        for (const int bone : near_bones) {
            const auto share = static_cast<float>(
                std::exp(-distance_from_flesh_m(bones::rest(bone), vertex.position) / softness_m));
            Weight& least = *std::ranges::min_element(weights, {}, &Weight::share);
            if (share > least.share) least = {share, bone};
        }
        const float sum = weights[0].share + weights[1].share + weights[2].share;
        for (Weight& weight : weights) weight.share /= sum;
        weights_.push_back(weights);
    }
    rest_.append(part);
}

Mesh Skin::deformed(const bones::Skeleton& skeleton, const glm::mat4& placing, std::size_t vertex_count,
                    std::size_t index_count) const {
    std::array<glm::mat4, bones::count> moves{};
    for (int bone = 0; bone < bones::count; ++bone) {
        glm::mat4 move(glm::mat4_cast(skeleton[bone].turn));
        move[3] = {skeleton.carry_m(bone, {0, 0, 0}), 1};
        moves.at(bone) = placing * move;
    }
    Mesh mesh{{rest_.vertices.begin(), rest_.vertices.begin() + static_cast<std::ptrdiff_t>(vertex_count)},
              {rest_.indices.begin(), rest_.indices.begin() + static_cast<std::ptrdiff_t>(index_count)}};
    for (std::size_t i = 0; i < vertex_count; ++i) {
        glm::mat4 move(0);
        for (const Weight& weight : weights_[i]) move += moves[weight.bone] * weight.share;
        Mesh::Vertex& vertex = mesh.vertices[i];
        vertex.position = move * glm::vec4(vertex.position, 1);
        vertex.normal = glm::mat3(move) * vertex.normal;
    }
    if (glm::determinant(placing) < 0) reverse_triangles(mesh);
    return mesh;
}

} // namespace updraft::scene
