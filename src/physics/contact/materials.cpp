#include <updraft/range.hpp>
#include <updraft/surroundings.hpp>

#include <array>

namespace updraft {
namespace {

// The grass's ploughing is fitted to two filmed landings. The rest are chosen to give the skips, slides and
// rolls that throwers know.
// clang-format off
constexpr std::array materials{
    //       name     friction  bounce  rolling  cover  cover drag  piercing  ploughing
    Material{"grass", 0.75,     0.22,   0.012,   0.04,  2.0,        1.0e5,    0.17},
    Material{"rough", 0.90,     0.10,   0.035,   0.12,  5.0,        0.7e5,    0.30},
    Material{"sand",  0.70,     0.04,   0.045,   0.02,  7.0,        0.4e5,    0.30},
    Material{"rock",  0.38,     0.50,   0.004,   0,     0,          0,        0},
    Material{"water", 0.30,     0.55,   0,       0,     0,          0,        0},
    Material{"wood",  0.60,     0.18,   0.006,   0,     0,          3.0e5,    0},
    Material{"metal", 0.30,     0.35,   0.020,   0,     0,          0,        0},
};
// clang-format on

} // namespace

void Material::check() const {
    Range{0, 10, ""}.check(friction, "a material's friction");
    Range{0, 1, ""}.check(restitution, "a material's restitution");
    Range{0, 1, "m"}.check(rolling_resistance_m, "a material's rolling resistance");
    Range{0, 10, "m"}.check(cover_height_m, "a material's cover height");
    Range{0, 1e4, "N s/m2"}.check(cover_drag_nspm2, "a material's cover drag");
    Range{0, 1e12, "N/m2"}.check(piercing_npm2, "a material's piercing");
    Range{0, 1, ""}.check(ploughing, "a material's ploughing");
}

const Material& material_of(Surface surface) { return materials.at(static_cast<std::size_t>(surface)); }

} // namespace updraft
