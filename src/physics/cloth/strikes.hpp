// Bodies that meet a cloth. Each moves through the cloth's own substeps, and trades equal and opposite
// impulses with its triangles.
#pragma once

#include "physics/cloth/sheet.hpp"
#include "physics/cloth/striker.hpp"

#include <array>
#include <span>
#include <vector>

namespace updraft::cloth {

// This class keeps nothing from one step to the next.
class Strikes {
public:
    explicit Strikes(const Mesh& mesh);

    static bool is_near(const Sheet& sheet, const Flight& flight, double dt_s);

    // Returns whether any of the flights may reach the cloth.
    bool begin(const Sheet& sheet, std::span<Flight* const> flights, double dt_s);
    void on_substep(Sheet& sheet, float dt_s);
    // Gives each flight what the cloth did to it. Returns whether one has torn it.
    bool end(Sheet& sheet);

private:
    static constexpr std::size_t most_strikers = 8;

    struct Strike {
        Flight* flight = nullptr;
        Striker striker;
        std::vector<int> cells; // The first `cell_count` of these may be reached in this step.
        std::size_t cell_count = 0;
        int tip_cell = 0;         // The cell that the body's tip has pressed hardest.
        float tip_impulse_ns = 0; // The impulse of that press, in one substep.
    };

    static void meet(Sheet& sheet, Strike& strike, int cell, const std::array<int, 3>& triangle, float dt_s);

    std::array<Strike, most_strikers> strikes_;
    std::size_t count_ = 0;
};

} // namespace updraft::cloth
