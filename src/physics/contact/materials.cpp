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

const Material& material_of(Surface surface) { return materials.at(static_cast<std::size_t>(surface)); }

} // namespace updraft
