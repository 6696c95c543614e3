// Bodies that meet a cloth. Each is a ball or a capsule that moves through the cloth's own substeps, and
// trades equal and opposite impulses with its triangles.
#pragma once

#include "physics/cloth/sheet.hpp"

#include <array>
#include <span>

namespace updraft::cloth {

class Strikes final : public SubstepHook {
public:
    explicit Strikes(const Sheet& sheet);

    static bool is_near(const ClothDef& def, const Flight& flight, double dt_s);

    // Returns whether any of the flights is near.
    bool begin(std::span<Flight* const> flights, double dt_s);
    void on_substep(State& state, float dt_s) override;
    // Gives each flight what the cloth did to it.
    void end();

private:
    static constexpr std::size_t most_strikers = 8;

    // Relative to the cloth's foot.
    struct Striker {
        Flight* flight = nullptr;
        glm::vec3 position_m{};
        glm::vec3 velocity_mps{};
        glm::vec3 axis{};
        glm::vec3 turning_radps{}; // Square to the axis.
        float ahead_m = 0;         // The capsule's ends, along the axis.
        float behind_m = 0;
        float radius_m = 0;
        float inverse_mass = 0;
        float inverse_inertia = 0;
        glm::dvec3 impulse_ns{};
        glm::dvec3 angular_impulse_nms{};
        std::vector<int> cells; // That it may reach in this step.

        // From the centre of mass to the point of the capsule's axis that is nearest to `point_m`.
        glm::vec3 arm_toward_m(const glm::vec3& point_m) const;
    };

    void meet(Striker& striker, const std::array<int, 3>& triangle, State& state, float dt_s) const;

    const Sheet& sheet_;
    std::array<Striker, most_strikers> strikers_;
    std::size_t count_ = 0;
};

} // namespace updraft::cloth
