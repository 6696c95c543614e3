// The masses and springs of a cloth, as its rig lays them out.
#pragma once

#include <updraft/cloth.hpp>

#include <array>

namespace updraft::cloth {

enum class SpringKind { Stretch, Shear, Bend };

struct Spring {
    int a, b;
    SpringKind kind;
    double rest_m;
    double weight;       // What the fabric's modulus for this kind is multiplied by.
    bool starts_at_edge; // No thread runs on beyond `a`...
    bool ends_at_edge;   // ...or beyond `b`.
};

struct Vertex {
    glm::dvec3 rest_m{};
    double area_m2 = 0;
    bool pinned = false;
    int nearest_pin = 0;
    double pin_distance_m = 0; // Along the cloth.
};

// Vertices go row by row.
struct Mesh {
    int columns = 0;
    int rows = 0;
    bool is_tube = false;
    std::vector<Vertex> vertices;
    std::vector<Spring> springs;
    std::vector<std::array<int, 4>> cells; // Corners in turn.
    double shortest_thread_m = 0;

    int index(int column, int row) const { return (is_tube ? row % rows : row) * columns + column; }
};

Mesh make_mesh(const ClothDef& def);

double stiffness_npm(const Spring& spring, const Fabric& fabric);

} // namespace updraft::cloth
