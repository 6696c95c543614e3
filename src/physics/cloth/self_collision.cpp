#include "physics/cloth/self_collision.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace updraft::cloth {
namespace {

// A cell's middle is 0.71 of the spacing from its corners, so a ball this wide cannot pass through.
constexpr double thickness_per_spacing = 0.78;
// Vertices that are this near at rest share a cell, and their springs look after them.
constexpr float neighbour_thicknesses = 1.9F;
constexpr std::size_t most_pairs_per_vertex = 16;
// Bins follow each other eastward in the table, so three in a row are one range of entries.
constexpr int most_bins = 512;

float squared(const glm::vec3& vector) { return glm::dot(vector, vector); }

} // namespace

SelfCollision::SelfCollision(const Mesh& mesh)
    : thickness_m_(static_cast<float>(thickness_per_spacing * mesh.spacing_m)),
      unsorted_(mesh.vertices.size()), entries_(mesh.vertices.size()),
      bucket_starts_(std::bit_ceil(2 * mesh.vertices.size()) + most_bins + 3),
      pairs_(most_pairs_per_vertex * mesh.vertices.size()) {}

int SelfCollision::bucket_of(const glm::ivec3& bin) const {
    const auto mask = static_cast<unsigned>(bucket_starts_.size() - most_bins - 4);
    return static_cast<int>(
               (static_cast<unsigned>(bin.y) * 92837111U + static_cast<unsigned>(bin.z) * 689287499U) >> 8U &
               mask) +
           bin.x;
}

// This is a counting sort.
void SelfCollision::sort_into_buckets(const Sheet& sheet, float bin_m) {
    glm::vec3 low_m = sheet.position_m(0);
    for (int vertex = 0; vertex < sheet.size(); ++vertex) {
        unsorted_[vertex] = {sheet.position_m(vertex), sheet.mesh.vertices[vertex].rest_m, vertex, {}};
        low_m = glm::min(low_m, unsorted_[vertex].position_m);
    }
    std::ranges::fill(bucket_starts_, 0);
    for (Entry& entry : unsorted_) {
        entry.bin = glm::min((entry.position_m - low_m) * (1 / bin_m) + 1.0F, float{most_bins});
        ++bucket_starts_[bucket_of(entry.bin)];
    }
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    for (const Entry& entry : unsorted_) entries_[--bucket_starts_[bucket_of(entry.bin)]] = entry;
}

void SelfCollision::pair_with(const Entry& entry, int first, int end, float reach_m) {
    const float neighbour_m = neighbour_thicknesses * thickness_m_;
    for (const Entry& other : std::span(entries_).subspan(first, end - first)) {
        // Every pair is written, and only kept ones are counted, since a branch would often be mispredicted.
        pairs_[pair_count_] = {entry.vertex, other.vertex};
        const float margin = std::min(reach_m * reach_m - squared(other.position_m - entry.position_m),
                                      squared(other.rest_m - entry.rest_m) - neighbour_m * neighbour_m);
        pair_count_ = std::min(pair_count_ + (margin > 0 ? 1 : 0), pairs_.size() - 1);
    }
}

void SelfCollision::find_pairs(const Sheet& sheet, float duration_s) {
    glm::vec3 slowest_mps = sheet.velocity_mps(0);
    glm::vec3 fastest_mps = slowest_mps;
    for (int vertex = 0; vertex < sheet.size(); ++vertex) {
        slowest_mps = glm::min(slowest_mps, sheet.velocity_mps(vertex));
        fastest_mps = glm::max(fastest_mps, sheet.velocity_mps(vertex));
    }
    // The cap bounds the work. Parts that close faster than it allows can pass through each other.
    const float reach_m = thickness_m_ + std::clamp(glm::distance(slowest_mps, fastest_mps) * duration_s,
                                                    0.1F * thickness_m_, 0.8F * thickness_m_);
    sort_into_buckets(sheet, reach_m);

    pair_count_ = 0;
    for (int i = 0; i < sheet.size(); ++i) {
        const Entry& entry = entries_[i];
        // Only half of the neighbouring bins are searched, so that each pair is found from one side.
        pair_with(entry, i + 1, bucket_starts_[bucket_of(entry.bin) + 2], reach_m);
        for (const glm::ivec3 row :
             {glm::ivec3(0, 1, 0), glm::ivec3(0, -1, 1), glm::ivec3(0, 0, 1), glm::ivec3(0, 1, 1)}) {
            const int middle = bucket_of(entry.bin + row);
            pair_with(entry, bucket_starts_[middle - 1], bucket_starts_[middle + 2], reach_m);
        }
    }
}

void SelfCollision::solve(Sheet& sheet, float dt_s) const {
    for (const auto& [a, b] : std::span(pairs_).first(pair_count_)) {
        const glm::vec3 apart_m = sheet.position_m(a) - sheet.position_m(b);
        const glm::vec3 relative_mps = sheet.velocity_mps(a) - sheet.velocity_mps(b);
        if (squared(apart_m + relative_mps * dt_s) > thickness_m_ * thickness_m_) continue;
        const float give_a = sheet.inverse_mass(a);
        const float give_b = sheet.inverse_mass(b);
        if (give_a + give_b == 0) continue;
        const float distance_m = glm::length(apart_m) + 1e-9F;
        const glm::vec3 impulse_ns =
            contact_change_mps(relative_mps, (sheet.last_move_m(a) - sheet.last_move_m(b)) / dt_s,
                               apart_m / distance_m, distance_m - thickness_m_, dt_s) /
            (give_a + give_b);
        sheet.add_velocity(a, impulse_ns * give_a);
        sheet.add_velocity(b, impulse_ns * -give_b);
    }
}

} // namespace updraft::cloth
