// Parcels of air that strike a cloth, after Andersson and Wormbs.
//
// Parcels fill a cube that follows the cloth, and one that leaves it comes in again on the far side. After a
// strike the stream closes behind the cloth, so the parcel goes on unseen. A twin, which is only drawn,
// slides off the cloth.
#pragma once

#include "core/random.hpp"
#include "physics/cloth/sheet.hpp"

#include <array>
#include <span>

namespace updraft::cloth {

class Particles {
public:
    Particles(const Sheet& sheet, const ParticleWind& settings);

    const ParticleWind& settings() const { return settings_; }
    // Returns the impulse that the cloth and its pins took.
    glm::dvec3 step(Sheet& sheet, const StepSettings& conditions, float dt_s);
    std::span<const Parcel> parcels() const { return parcels_; }
    void archive(Archive& archive);

private:
    static constexpr int bins_per_side = 16;

    // A twin on the cloth is at `grid`, in columns and rows, on one face of it.
    struct Slide {
        glm::vec2 grid{};
        float face = 0; // The face is 1 or -1, or 0 once the twin has left the cloth.
    };

    void ride_the_wind(const Sheet& sheet, const StepSettings& conditions, float dt_s);
    glm::ivec3 bin_of(const glm::vec3& position_m) const;
    void strike_cell(Sheet& sheet, const std::array<int, 4>& corners, float dt_s);
    void spread_push(Sheet& sheet, int vertex, const glm::vec3& normal, const glm::vec3& parcel_mps);
    void slide(const Sheet& sheet, int index, float dt_s);

    ParticleWind settings_;
    std::vector<float> ring_weights_;
    float side_m_;
    glm::vec3 centre_m_{};
    std::vector<Parcel> parcels_; // The stream's parcels come first, and then the twin of each.
    std::vector<Slide> slides_;
    std::vector<int> first_in_bin_;
    std::vector<int> next_in_bin_;
    QuickRandom random_{1};
    int steps_ = 0;
    float parcel_kg_ = 0;
    double layer_kgm2_ = 0;
    glm::dvec3 impulse_ns_{};
};

} // namespace updraft::cloth
