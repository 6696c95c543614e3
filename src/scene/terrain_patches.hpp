// The terrain as a quadtree of small grids, each as coarse as the view allows.
#pragma once

#include "scene/camera.hpp"
#include "scene/horizon.hpp"
#include "scene/quality.hpp"

#include <updraft/terrain.hpp>

#include <array>
#include <map>
#include <memory>
#include <span>

namespace updraft::scene {

struct Patch {
    static constexpr int cells = 8;

    struct Vertex {
        glm::vec3 position_m; // East and north of the corner, and the true height.
        glm::vec2 map_uv;     // Over the whole heightmap.
        glm::vec2 slope;
    };

    glm::dvec2 corner_m{};
    glm::dvec2 size_m{};
    float lowest_m = 0;
    float highest_m = 0;
    bool has_cliffs = false;
    float error_m = 0;            // From the next finer level.
    std::vector<Vertex> vertices; // The grid, then a skirt that hides cracks between levels.

    // The same for every patch. Bits 0 to 3 ask for the south, east, north and west skirts.
    static std::vector<std::uint32_t> indices(unsigned skirts);
    static constexpr unsigned skirt_choices = 16;
};

struct PlacedPatch {
    std::shared_ptr<const Patch> patch;
    double distance_m;
    std::array<int, 3> key; // Level, column and row.
    unsigned skirts = 0;
};

class TerrainPatches {
public:
    struct View {
        const Terrain& terrain;
        const Camera& camera;
        Horizon* horizon;                    // May be null.
        std::optional<double> water_level_m; // The water is drawn with the same patches.
        double far_m;
        const Quality& quality;
        std::span<const glm::dvec3> finest_at_m; // Here the triangles drawn are the ones that bodies meet.
    };

    // Patches are made when first needed, so the cost does not grow with the map.
    std::vector<PlacedPatch> select(const View& view);

private:
    struct Entry {
        std::shared_ptr<const Patch> patch;
        int last_used = 0;
    };

    void visit(const View& view, int level, const glm::ivec2& index, std::vector<PlacedPatch>& chosen);

    std::map<std::array<int, 3>, Entry> cache_;
    int frame_ = 0;
};

} // namespace updraft::scene
