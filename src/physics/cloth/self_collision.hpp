// Keeps a cloth from passing through itself.
//
// Each vertex is a ball a little narrower than the grid's spacing, so that none fits through a cell. A
// spatial hash finds the pairs that may touch before the next search.
#pragma once

#include "physics/cloth/sheet.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace updraft::cloth {

class SelfCollision {
public:
    explicit SelfCollision(const Mesh& mesh);

    // Finds the pairs that may touch within the next `duration_s`.
    void find_pairs(const Sheet& sheet, float duration_s);
    void solve(Sheet& sheet, float dt_s) const;

private:
    struct Entry {
        glm::vec3 position_m;
        glm::vec3 rest_m;
        int vertex;
        glm::ivec3 bin;
    };

    int bucket_of(const glm::ivec3& bin) const;
    void sort_into_buckets(const Sheet& sheet, float bin_m);
    void pair_with(const Entry& entry, int first, int end, float reach_m);

    float thickness_m_;
    // These lists keep their sizes, so that a step allocates nothing.
    std::vector<Entry> unsorted_;
    std::vector<Entry> entries_;
    std::vector<int> bucket_starts_;
    std::vector<std::array<int, 2>> pairs_;
    std::size_t pair_count_ = 0;
};

} // namespace updraft::cloth
