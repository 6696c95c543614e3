#include "physics/cloth/packs.hpp"

#include "core/assert.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace updraft::cloth {
namespace {

constexpr int tiles_per_side = 4;
// Any two ends of a spring then lie in different blocks, so a pack's stores cannot overlap.
constexpr int least_tile_side = 3;

int tile_side(int points) {
    return std::max((points + tiles_per_side - 1) / tiles_per_side, least_tile_side);
}

// Items whose vertices have the same offsets but for a common lane belong in one pack.
template <std::size_t Count>
int take_lane(std::array<int, Count>& offsets) {
    int lane = pack_width;
    for (const int offset : offsets) lane = std::min(lane, offset % pack_width);
    for (int& offset : offsets) offset -= lane;
    return lane;
}

template <class Key, class Pack>
int find_or_add(std::map<Key, int>& known, const Key& key, std::vector<Pack>& packs) {
    const auto [entry, is_new] = known.try_emplace(key, static_cast<int>(packs.size()));
    if (is_new) packs.emplace_back();
    return entry->second;
}

} // namespace

Packs::Packs(const Mesh& mesh) {
    const int width = tile_side(mesh.columns);
    const int height = tile_side(mesh.rows);
    blocks = width * height;
    for (int row = 0; row < mesh.rows; ++row)
        for (int column = 0; column < mesh.columns; ++column)
            offsets.push_back((row % height * width + column % width) * block_size +
                              row / height * tiles_per_side + column / width);

    // Every other spring first: neighbouring packs then share no block, and need not wait for each other.
    std::vector<int> order(mesh.springs.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = static_cast<int>(i);
    const auto turn = [&](int index) {
        const Spring& spring = mesh.springs[index];
        const int column = spring.a % mesh.columns;
        const int reach = spring.b % mesh.columns - column;
        const int span = spring.kind == SpringKind::Bend ? 2 : 1;
        const int place = reach == 0 ? spring.a / mesh.columns % height : column % width;
        return std::tuple(spring.kind, -reach, place / span % 2);
    };
    std::ranges::stable_sort(order, {}, turn);

    std::map<std::array<int, 2>, int> known_stretch;
    std::map<std::array<int, 2>, int> known_soft;
    slots_.resize(mesh.springs.size());
    for (const int index : order) {
        const Spring& spring = mesh.springs[index];
        const bool is_stretch = spring.kind == SpringKind::Stretch;
        std::vector<SpringPack>& packs = is_stretch ? stretch : soft;
        std::array ends{offsets[spring.a], offsets[spring.b]};
        const int lane = take_lane(ends);
        const int pack = find_or_add(is_stretch ? known_stretch : known_soft, ends, packs);
        UPDRAFT_ASSERT(ends[0] / block_size != ends[1] / block_size,
                       "the two stores of a pack do not overlap");
        UPDRAFT_ASSERT(packs[pack].rest_m.lanes[lane] == 0, "each spring has a lane to itself");
        slots_[index] = {pack, lane};
        packs[pack].a = ends[0];
        packs[pack].b = ends[1];
        packs[pack].rest_m.lanes[lane] = static_cast<float>(spring.rest_m);
        if (!is_stretch) continue;
        threads.resize(stretch.size());
        ThreadPack& thread = threads[pack];
        thread.a = ends[0];
        thread.b = ends[1];
        thread.inverse_rest_m2.lanes[lane] = static_cast<float>(1 / (spring.rest_m * spring.rest_m));
        const auto give = [&](int end) {
            return mesh.vertices[end].pinned ? 0 : 1 / mesh.vertices[end].area_m2;
        };
        const double both = std::max(give(spring.a) + give(spring.b), 1e-9);
        thread.share_a.lanes[lane] = static_cast<float>(give(spring.a) / both);
        thread.share_b.lanes[lane] = static_cast<float>(give(spring.b) / both);
        thread.starts_at_edge.lanes[lane] = spring.starts_at_edge ? 1 : 0;
        thread.ends_at_edge.lanes[lane] = spring.ends_at_edge ? 1 : 0;
    }

    std::map<std::array<int, 4>, int> known_cells;
    for (std::array<int, 4> corners : mesh.cells) {
        for (int& corner : corners) corner = offsets[corner];
        const int lane = take_lane(corners);
        CellPack& pack = cells[find_or_add(known_cells, corners, cells)];
        pack.corners = corners;
        pack.present.lanes[lane] = 1;
    }
}

void Packs::tune(const Mesh& mesh, const Fabric& fabric, double stretch_dt_s, double soft_dt_s) {
    const auto inverse_mass = [&](int index) {
        const Vertex& vertex = mesh.vertices[index];
        return vertex.pinned ? 0 : 1 / (vertex.area_m2 * fabric.density_kgm2);
    };
    for (std::size_t i = 0; i < mesh.springs.size(); ++i) {
        const Spring& spring = mesh.springs[i];
        const bool is_stretch = spring.kind == SpringKind::Stretch;
        const double dt_s = is_stretch ? stretch_dt_s : soft_dt_s;
        // One spring's implicit Euler step: XPBD with compliance 1/k, and c in proportion to k.
        const double impulse_per_mps =
            stiffness_npm(spring, fabric) * dt_s * (dt_s + fabric.damping_nspm / fabric.stiffness_npm);
        const double gain =
            impulse_per_mps / (1 + impulse_per_mps * (inverse_mass(spring.a) + inverse_mass(spring.b)));
        SpringPack& pack = (is_stretch ? stretch : soft)[slots_[i].pack];
        pack.share_a.lanes[slots_[i].lane] = static_cast<float>(gain * inverse_mass(spring.a));
        pack.share_b.lanes[slots_[i].lane] = static_cast<float>(gain * inverse_mass(spring.b));
    }
}

} // namespace updraft::cloth
