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
        glm::vec3 position_m; // x and y are relative to the corner, and z is the true height.
        glm::vec2 map_uv;     // The coordinates span the whole heightmap.
        glm::vec2 slope;
    };

    glm::dvec2 corner_m{};
    glm::dvec2 size_m{};
    float lowest_m = 0;
    float highest_m = 0;
    bool has_cliffs = false;
    float error_m = 0;            // The most by which the heights differ from the next finer level's.
    std::vector<Vertex> vertices; // The grid comes first, and then a skirt that hides cracks between levels.

    // Returns indices that suit every patch. Bits 0 to 3 ask for the south, east, north and west skirts.
    static std::vector<std::uint32_t> indices(unsigned skirts);
    static constexpr unsigned skirt_choices = 16;
};

struct PlacedPatch {
    std::shared_ptr<const Patch> patch;
    double distance_m;
    std::array<int, 3> key; // The key is the level, the column and the row.
    unsigned skirts = 0;
};

class TerrainPatches {
public:
    struct View {
        const Terrain& terrain;
        const Camera& camera;
        Horizon* horizon;                    // The horizon may be null.
        std::optional<double> water_level_m; // The water is drawn with the same patches.
        double far_m;
        const Quality& quality;
        // Near these points, the drawn triangles are those that bodies meet.
        std::span<const glm::dvec3> finest_at_m;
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
