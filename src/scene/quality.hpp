#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace updraft::scene {

enum class QualityLevel { Low, Medium, High };

inline const std::vector<std::string> quality_names{"low", "medium", "high"};

struct Quality {
    QualityLevel level = QualityLevel::Low;
    int samples = 0; // The number of samples for anti-aliasing.
    float anisotropy = 1;
    double terrain_error_px = 0; // How far coarse ground may stray on screen.
    double least_cell_px = 0;    // However rough the ground, its cells stay at least this large.
    double detail_range_m = 0;   // The ground's detail map is drawn out to this distance.
    double near_prop_px = 0;     // A tree taller than this on screen gets its finest mesh.
    double mid_prop_px = 0;      // A tree smaller than this gets its coarsest mesh.
    double tuft_range_m = 0;
    int shadow_px = 0;           // The side of each shadow map.
    double reflection_share = 0; // The reflection's size, as a share of the window's width and height.

    // At a fine quality, light is linear, the sun casts shadows and water reflects its shore.
    bool is_fine() const { return level != QualityLevel::Low; }
};

Quality quality_of(QualityLevel level);

// Both functions go by the name that OpenGL gives its renderer.
bool is_software(std::string_view renderer);
QualityLevel quality_for_renderer(std::string_view renderer);

} // namespace updraft::scene
