// A Stepper takes one cloth's steps, behind the public class `Cloth`.
#pragma once

#include "physics/cloth/handling.hpp"
#include "physics/cloth/obstacles.hpp"
#include "physics/cloth/particles.hpp"
#include "physics/cloth/self_collision.hpp"
#include "physics/cloth/sleep.hpp"
#include "physics/cloth/strikes.hpp"
#include "physics/land/wind_over_land.hpp"

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace updraft::cloth {

enum class Pace { Coarse, Usual, Struck };

class Stepper : private StepHooks {
public:
    explicit Stepper(Sheet cloth_sheet);
    Stepper(const Stepper&) = default;
    virtual ~Stepper() = default;

    // These implement the functions of the same names in `Cloth`.
    void step(const Wind& wind, const Surroundings& surroundings, double time_s, double dt_s,
              std::span<Flight* const> flights);
    void set_fabric(const Fabric& fabric);
    void archive(Archive& archive);

    Sheet sheet;
    std::optional<Particles> particles;
    Handling handling;
    SleepTimer sleep;
    bool is_coarse = false;
    glm::dvec3 air_force_n{};

private:
    // The mean wind where the cloth stands, at 2 m.
    struct Breeze {
        glm::dvec3 mean_mps;
        glm::dvec3 downwind;
        double speed_mps;
    };

    void after_forces(float air_dt_s) override;
    void after_springs(float substep_s) override;

    void advance(const Wind& wind, const land::WindOverLand& land, double time_s, double dt_s, Pace pace);
    void fall_asleep(const Surroundings& surroundings);
    void tune(double dt_s, Pace pace);
    void drift_eddies(const Breeze& breeze, double dt_s);
    bool fit_ground(const Surroundings& surroundings);
    void turn_hoop(double dt_s);

    std::vector<Pole> poles_;
    Strikes strikes_;
    Obstacles obstacles_;
    SelfCollision self_collision_;
    StepSettings settings_{};
    std::optional<std::pair<double, Pace>> tuned_;
    double hoop_turn_rad_ = 0;
    int air_steps_taken_ = 0; // The count starts again with each step.
};

} // namespace updraft::cloth
