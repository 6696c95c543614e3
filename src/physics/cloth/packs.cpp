#include "physics/cloth/packs.hpp"

#include "core/assert.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace updraft::cloth {
namespace {

constexpr int tiles_per_side = 4;
// With tiles this wide, a spring's two ends lie in different blocks, so a pack's stores cannot overlap.
constexpr int least_tile_side = 3;

int tile_side(int points) {
    return std::max((points + tiles_per_side - 1) / tiles_per_side, least_tile_side);
}

// Finds each spring or cell a lane in a pack.
template <std::size_t Count>
class Packer {
public:
    using Ends = std::array<int, Count>;

    Packer(const Mesh& mesh, Packs& packs) : is_grid_(mesh.is_grid()), packs_(packs) {}

    // Takes the offsets of the item's vertices in `ends`, and replaces them with the ends of its pack.
    Slot place(Ends& ends) { return is_grid_ ? place_in_grid(ends) : place_anywhere(ends); }
    std::size_t pack_count() const { return is_grid_ ? known_.size() : open_.size(); }

private:
    struct Open {
        int first_list; // This is an index into Packs::scattered.
        int lanes = 0;
    };

    // Items whose vertices have the same offsets but for a common lane belong in one pack.
    Slot place_in_grid(Ends& ends) {
        int lane = pack_width;
        for (const int offset : ends) lane = std::min(lane, offset % pack_width);
        for (int& offset : ends) offset -= lane;
        UPDRAFT_ASSERT(ends[0] / block_size != ends[1] / block_size, "the stores of a pack do not overlap");
        return {known_.try_emplace(ends, static_cast<int>(known_.size())).first->second, lane};
    }

    bool fits(const Open& pack, const Ends& ends) const {
        const auto shares_vertex = [&](const LaneOffsets& list) {
            return std::ranges::find_first_of(list, ends) != list.end();
        };
        return pack.lanes < pack_width &&
               std::ranges::none_of(std::span(packs_.scattered).subspan(pack.first_list, Count),
                                    shares_vertex);
    }

    // Puts an item in the first recent pack with none of its vertices. Spare lanes point past the last one.
    Slot place_anywhere(Ends& ends) {
        constexpr int latest = 24;
        int pack = std::max(static_cast<int>(open_.size()) - latest, 0);
        while (pack < std::ssize(open_) && !fits(open_[pack], ends)) ++pack;
        if (pack == std::ssize(open_)) {
            open_.push_back({static_cast<int>(packs_.scattered.size())});
            LaneOffsets spare;
            spare.fill((packs_.blocks - 1) * block_size + pack_width - 1);
            packs_.scattered.insert(packs_.scattered.end(), Count, spare);
        }
        Open& chosen = open_[pack];
        int list = chosen.first_list;
        for (int& end : ends) {
            packs_.scattered[list][chosen.lanes] = end;
            end = list++;
        }
        return {pack, chosen.lanes++};
    }

    bool is_grid_;
    Packs& packs_;
    std::map<Ends, int> known_;
    std::vector<Open> open_;
};

// A grid takes every other spring first, so that neighbouring packs share no block and can overlap in time.
std::vector<int> spring_order(const Mesh& mesh) {
    std::vector<int> order(mesh.springs.size());
    std::iota(order.begin(), order.end(), 0);
    if (!mesh.is_grid()) return order;
    const auto turn = [&](int index) {
        const Spring& spring = mesh.springs[index];
        const int column = spring.a % mesh.columns;
        const int reach = spring.b % mesh.columns - column;
        const int span = spring.kind == SpringKind::Bend ? 2 : 1;
        const int place =
            reach == 0 ? spring.a / mesh.columns % tile_side(mesh.rows) : column % tile_side(mesh.columns);
        return std::tuple(spring.kind, -reach, place / span % 2);
    };
    std::ranges::stable_sort(order, {}, turn);
    return order;
}

} // namespace

Packs::Packs(const Mesh& mesh) : slots_(mesh.springs.size()) {
    lay_out(mesh);
    Packer<2> stretch_packer(mesh, *this);
    Packer<2> soft_packer(mesh, *this);
    for (const int index : spring_order(mesh)) {
        const Spring& spring = mesh.springs[index];
        const bool is_stretch = spring.kind == SpringKind::Stretch;
        Packer<2>& packer = is_stretch ? stretch_packer : soft_packer;
        std::vector<SpringPack>& packs = is_stretch ? stretch : soft;
        std::array ends{offsets[spring.a], offsets[spring.b]};
        const Slot slot = slots_[index] = packer.place(ends);
        packs.resize(packer.pack_count());
        SpringPack& pack = packs[slot.pack];
        UPDRAFT_ASSERT(pack.rest_m.lanes[slot.lane] == 0, "each spring has a lane to itself");
        pack.a = ends[0];
        pack.b = ends[1];
        pack.rest_m.lanes[slot.lane] = static_cast<float>(spring.rest_m);
        if (is_stretch) add_thread(mesh, spring, slot);
    }

    Packer<4> cell_packer(mesh, *this);
    for (const Cell& cell : mesh.cells) {
        std::array<int, 4> corners = cell.corners;
        for (int& corner : corners) corner = offsets[corner];
        const Slot slot = cell_slots_.emplace_back(cell_packer.place(corners));
        cells.resize(cell_packer.pack_count());
        cells[slot.pack].corners = corners;
    }
}

void Packs::lay_out(const Mesh& mesh) {
    if (!mesh.is_grid()) {
        blocks = mesh.columns / pack_width + 1;
        for (int vertex = 0; vertex < mesh.columns; ++vertex)
            offsets.push_back(vertex / pack_width * block_size + vertex % pack_width);
        return;
    }
    const int width = tile_side(mesh.columns);
    const int height = tile_side(mesh.rows);
    blocks = width * height;
    for (int row = 0; row < mesh.rows; ++row)
        for (int column = 0; column < mesh.columns; ++column)
            offsets.push_back((row % height * width + column % width) * block_size +
                              row / height * tiles_per_side + column / width);
}

void Packs::add_thread(const Mesh& mesh, const Spring& spring, const Slot& slot) {
    threads.resize(stretch.size());
    ThreadPack& thread = threads[slot.pack];
    thread.a = stretch[slot.pack].a;
    thread.b = stretch[slot.pack].b;
    const auto give = [&](int end) { return mesh.vertices[end].pinned ? 0 : 1 / mesh.vertices[end].area_m2; };
    const double both = std::max(give(spring.a) + give(spring.b), 1e-9);
    thread.share_a.lanes[slot.lane] = static_cast<float>(give(spring.a) / both);
    thread.share_b.lanes[slot.lane] = static_cast<float>(give(spring.b) / both);
    thread.starts_at_edge.lanes[slot.lane] = spring.starts_at_edge ? 1 : 0;
    thread.ends_at_edge.lanes[slot.lane] = spring.ends_at_edge ? 1 : 0;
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
        // This is one spring's implicit Euler step: XPBD with compliance 1/k, and c in proportion to k.
        const double impulse_per_mps =
            stiffness_npm(spring, fabric) * dt_s * (dt_s + fabric.damping_nspm / fabric.stiffness_npm);
        const double gain =
            impulse_per_mps / (1 + impulse_per_mps * (inverse_mass(spring.a) + inverse_mass(spring.b)));
        SpringPack& pack = (is_stretch ? stretch : soft)[slots_[i].pack];
        pack.share_a.lanes[slots_[i].lane] = static_cast<float>(gain * inverse_mass(spring.a));
        pack.share_b.lanes[slots_[i].lane] = static_cast<float>(gain * inverse_mass(spring.b));
        if (!is_stretch) continue;
        // Among triangles three threads pass through a vertex, where a grid has two.
        const double share = mesh.is_grid() ? 1 : 2 / 3.0;
        threads[slots_[i].pack].inverse_rest_m2.lanes[slots_[i].lane] =
            spring.is_torn ? 0 : static_cast<float>(share / (spring.rest_m * spring.rest_m));
    }
    for (std::size_t i = 0; i < mesh.cells.size(); ++i)
        cells[cell_slots_[i].pack].present.lanes[cell_slots_[i].lane] = mesh.cells[i].is_torn ? 0 : 1;
}

} // namespace updraft::cloth
