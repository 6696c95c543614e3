// A cloth's state, vertex by vertex, for the work that does not suit SIMD.
#pragma once

#include "physics/cloth/solver.hpp"

#include <algorithm>

namespace updraft::cloth {

struct Sheet {
    explicit Sheet(ClothDef cloth_def);

    glm::vec3 position_m(int vertex) const { return state.position_m.vector(packs.offsets[vertex]); }
    glm::vec3 velocity_mps(int vertex) const { return state.velocity_mps.vector(packs.offsets[vertex]); }
    // 0 for a pin.
    float inverse_mass(int vertex, double extra_kgm2 = 0) const {
        const Vertex& point = mesh.vertices[vertex];
        return point.pinned
                   ? 0
                   : static_cast<float>(1 / (point.area_m2 * (def.fabric.density_kgm2 + extra_kgm2)));
    }

    // The air that moves with a sheet is about a quarter of its shorter side deep.
    double layer_depth_m() const { return 0.25 * std::min(def.length_m, def.height_m); }

    ClothDef def;
    const Mesh mesh;
    Packs packs;
    State state;
};

} // namespace updraft::cloth
