// A cloth's state, vertex by vertex, for the work that does not suit SIMD.
#pragma once

#include "physics/archive.hpp"
#include "physics/cloth/solver.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace updraft::cloth {

struct Sheet {
    Sheet(ClothDef cloth_def, Mesh cloth_mesh);

    int size() const { return static_cast<int>(mesh.vertices.size()); }
    glm::vec3 position_m(int vertex) const { return state.position_m.vector(packs.offsets[vertex]); }
    glm::vec3 velocity_mps(int vertex) const { return state.velocity_mps.vector(packs.offsets[vertex]); }
    glm::vec3 last_move_m(int vertex) const {
        return position_m(vertex) - state.earlier_m.vector(packs.offsets[vertex]);
    }
    void add_velocity(int vertex, const glm::vec3& change_mps) {
        state.velocity_mps.add_vector(packs.offsets[vertex], change_mps);
    }
    // Returns 0 for a pin, which no impulse moves.
    float inverse_mass(int vertex, double extra_kgm2 = 0) const {
        const Vertex& point = mesh.vertices[vertex];
        return point.pinned
                   ? 0
                   : static_cast<float>(1 / (point.area_m2 * (def.fabric.density_kgm2 + extra_kgm2)));
    }

    // The air that moves with a sheet is about a quarter of its shorter side deep.
    double layer_depth_m() const { return 0.25 * std::min(def.length_m, def.height_m); }

    // Lists the triangles again, as is needed after a tear.
    void list_triangles();
    void archive(Archive& archive);

    ClothDef def;
    Mesh mesh;
    Packs packs;
    State state;
    std::vector<std::array<int, 3>> triangles;
    bool is_torn = false;
};

// Returns the change of velocity that keeps a point out of a surface `gap_m` away, as `meet_surface` does.
glm::vec3 contact_change_mps(const glm::vec3& relative_mps, const glm::vec3& sliding_mps,
                             const glm::vec3& normal, float gap_m, float dt_s);

} // namespace updraft::cloth
