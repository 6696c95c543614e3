#include "physics/cloth/sheet.hpp"

#include "physics/convert.hpp"
#include "physics/kernel/cloth_springs-inl.hpp"

namespace updraft::cloth {

Sheet::Sheet(ClothDef cloth_def, Mesh cloth_mesh)
    : def(std::move(cloth_def)), mesh(std::move(cloth_mesh)), packs(mesh), state(packs.blocks) {
    constexpr double tether_slack = 1.01;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const Vertex& vertex = mesh.vertices[i];
        const int offset = packs.offsets[i];
        state.position_m.set_vector(offset, vertex.rest_m);
        state.earlier_m.set_vector(offset, vertex.rest_m);
        state.position_m.scalar(offset) = vertex.pinned ? 0 : 1;
        state.velocity_mps.scalar(offset) = static_cast<float>(vertex.area_m2);
        state.tether_m.set_vector(offset, mesh.vertices[vertex.nearest_pin].rest_m);
        state.tether_m.scalar(offset) =
            static_cast<float>(vertex.pinned ? 1e9 : vertex.pin_distance_m * tether_slack);
    }
    list_triangles();
}

void Sheet::list_triangles() {
    triangles.clear();
    is_torn = std::ranges::any_of(mesh.cells, &Cell::is_torn);
    for (Vertex& vertex : mesh.vertices) vertex.is_frayed = false;
    for (const Cell& cell : mesh.cells) {
        const std::array<int, 4>& corners = cell.corners;
        if (cell.is_torn) {
            for (const int corner : corners) mesh.vertices[corner].is_frayed = true;
            continue;
        }
        triangles.push_back({corners[0], corners[1], corners[2]});
        if (!cell.is_triangle()) triangles.push_back({corners[0], corners[2], corners[3]});
    }
}

void Sheet::archive(Archive& archive) {
    archive.match(def.rig, def.foot_m, def.heading_deg, def.top_m, def.length_m, def.height_m, def.columns,
                  def.rows, def.held, static_cast<std::uint32_t>(mesh.springs.size()), mesh.vertex_area_m2);
    Fabric& fabric = def.fabric;
    archive(fabric.name, fabric.density_kgm2, fabric.stiffness_npm, fabric.damping_nspm, fabric.shear_share,
            fabric.bending_nm, fabric.tethers, fabric.sheen, fabric.translucency, fabric.strength_n,
            def.self_collision);
    fabric.check();
    for (Field* field : {&state.position_m, &state.earlier_m, &state.velocity_mps, &state.tether_m,
                         &state.wind_mps, &state.wake_mps}) {
        std::span values = field->all();
        archive(values);
    }
    for (Spring& spring : mesh.springs) archive(spring.is_torn);
    for (Cell& cell : mesh.cells) archive(cell.is_torn);
    if (archive.is_restoring()) list_triangles();
}

glm::vec3 contact_change_mps(const glm::vec3& relative_mps, const glm::vec3& sliding_mps,
                             const glm::vec3& normal, float gap_m, float dt_s) {
    const kernel::Vec3<float> after_mps = kernel::HWY_NAMESPACE::meet_surface(
        to_kernel(relative_mps), to_kernel(sliding_mps), to_kernel(normal), gap_m, 1.0F, dt_s);
    return glm::vec3(after_mps.x, after_mps.y, after_mps.z) - relative_mps;
}

} // namespace updraft::cloth
