// A cloth laid out for SIMD.
//
// The grid is cut into 4 x 4 tiles, and a block holds the same vertex of all 16 tiles, one per lane. So 16
// springs that share no vertex lie side by side in memory, and a pack of them needs no gather. A spring
// that crosses into the next tile reads its far end a few lanes along. The width is 16 on every machine,
// so results do not depend on the instruction set.
//
// Any other mesh has no such order. Its packs list the vertex of each lane, and are gathered and scattered.
#pragma once

#include "physics/cloth/mesh.hpp"

#include <array>
#include <span>
#include <vector>

namespace updraft::cloth {

constexpr int pack_width = 16;
constexpr int block_size = 4 * pack_width; // A block holds x, y, z, and a scalar that no pack writes to.

struct alignas(64) LaneValues {
    std::array<float, pack_width> lanes{};
};

// One vector and one scalar for each vertex.
class Field {
public:
    explicit Field(int blocks) : values_(static_cast<std::size_t>(blocks) * 4) {}

    float* data() { return reinterpret_cast<float*>(values_.data()); }
    const float* data() const { return reinterpret_cast<const float*>(values_.data()); }

    glm::vec3 vector(int offset) const {
        return {data()[offset], data()[offset + pack_width], data()[offset + 2 * pack_width]};
    }
    void set_vector(int offset, const glm::vec3& value) {
        for (int axis = 0; axis < 3; ++axis) data()[offset + axis * pack_width] = value[axis];
    }
    void add_vector(int offset, const glm::vec3& value) { set_vector(offset, vector(offset) + value); }
    float scalar(int offset) const { return data()[offset + 3 * pack_width]; }
    float& scalar(int offset) { return data()[offset + 3 * pack_width]; }
    std::span<float> all() { return {data(), values_.size() * pack_width}; }

private:
    std::vector<LaneValues> values_;
};

using LaneOffsets = std::array<int, pack_width>;

struct Slot {
    int pack;
    int lane;
};

// Lanes with no spring have zero shares. `a` and `b` are offsets, or else indices into Packs::scattered.
struct SpringPack {
    LaneValues rest_m;
    LaneValues share_a; // The share of the error in velocity that this end takes up.
    LaneValues share_b;
    int a = 0;
    int b = 0;
};

// The threads along which air is carried over the cloth.
struct ThreadPack {
    LaneValues inverse_rest_m2;
    LaneValues share_a; // This end's share of an exchange of momentum between the ends.
    LaneValues share_b;
    LaneValues starts_at_edge;
    LaneValues ends_at_edge;
    int a = 0;
    int b = 0;
};

struct CellPack {
    LaneValues present;
    std::array<int, 4> corners{};
};

struct Packs {
    explicit Packs(const Mesh& mesh);

    // Sets the springs' shares for a fabric and the two lengths of substep, and leaves out what is torn.
    void tune(const Mesh& mesh, const Fabric& fabric, double stretch_dt_s, double soft_dt_s);

    int blocks = 0;
    std::vector<int> offsets; // The offset of each vertex, in any Field.
    std::vector<SpringPack> stretch;
    std::vector<SpringPack> soft; // The soft springs are those for shear and bending.
    std::vector<ThreadPack> threads;
    std::vector<CellPack> cells;
    std::vector<LaneOffsets> scattered; // A grid needs no such lists.

private:
    void lay_out(const Mesh& mesh);
    void add_thread(const Mesh& mesh, const Spring& spring, const Slot& slot);

    std::vector<Slot> slots_; // The slot of each spring.
    std::vector<Slot> cell_slots_;
};

} // namespace updraft::cloth
