#include "physics/cloth/sheet.hpp"

namespace updraft::cloth {

Sheet::Sheet(ClothDef cloth_def)
    : def(std::move(cloth_def)), mesh(make_mesh(def)), packs(mesh), state(packs.blocks) {
    constexpr double tether_slack = 1.01;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const Vertex& vertex = mesh.vertices[i];
        const int offset = packs.offsets[i];
        state.position_m.set_vector(offset, vertex.rest_m);
        state.position_m.scalar(offset) = vertex.pinned ? 0 : 1;
        state.velocity_mps.scalar(offset) = static_cast<float>(vertex.area_m2);
        state.tether_m.set_vector(offset, mesh.vertices[vertex.nearest_pin].rest_m);
        state.tether_m.scalar(offset) =
            static_cast<float>(vertex.pinned ? 1e9 : vertex.pin_distance_m * tether_slack);
    }
}

} // namespace updraft::cloth
