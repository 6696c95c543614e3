// The masses and springs of a cloth, as its rig or its triangles lay them out.
#pragma once

#include <updraft/cloth.hpp>

#include <array>

namespace updraft::cloth {

enum class SpringKind { Stretch, Shear, Bend };

struct Spring {
    int a, b;
    SpringKind kind;
    double rest_m;
    double weight;       // The fabric's modulus for this kind is multiplied by the weight.
    bool starts_at_edge; // No thread runs on beyond `a`.
    bool ends_at_edge;   // No thread runs on beyond `b`.
    bool is_torn = false;
};

struct Vertex {
    glm::dvec3 rest_m{};
    double area_m2 = 0;
    bool pinned = false;
    bool is_frayed = false; // A frayed vertex is on the edge of a tear.
    int nearest_pin = 0;
    double pin_distance_m = 1e9; // The distance is measured along the cloth.
};

struct Cell {
    std::array<int, 4> corners; // The corners go round the cell. A triangle repeats its last one.
    bool is_torn = false;

    bool is_triangle() const { return corners[2] == corners[3]; }
};

// A grid's vertices go row by row. Any other mesh has one row.
struct Mesh {
    int columns = 0;
    int rows = 0;
    bool is_tube = false;
    std::vector<Vertex> vertices;
    std::vector<Spring> springs;
    std::vector<Cell> cells;
    double shortest_thread_m = 0;
    double spacing_m = 0;      // The spacing of a square grid whose cells have the same diagonal.
    double vertex_area_m2 = 0; // The area of a typical vertex.

    bool is_grid() const { return rows > 1; }
    int index(int column, int row) const { return (is_tube ? row % rows : row) * columns + column; }
};

// Both overloads throw InputError if their argument is not valid.
Mesh make_mesh(const ClothDef& def);
Mesh make_mesh(const ClothMesh& given);

double stiffness_npm(const Spring& spring, const Fabric& fabric);

} // namespace updraft::cloth
