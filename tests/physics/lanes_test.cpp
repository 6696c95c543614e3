#include "physics/level_grass.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <hwy/targets.h>

namespace updraft::test {
namespace {

TEST_CASE("Cloth moves alike on every instruction set") {
    const Wind gusty({.wind_mps = 7, .wind_from_deg = 250, .gust = 1});
    std::optional<glm::vec3> first_corner_m;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        CAPTURE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        Cloth cloth({.columns = 19, .rows = 13});
        for (int step = 0; step < 240; ++step) cloth.step(gusty, LevelGrass(), step / 240.0, 1 / 240.0);
        if (!first_corner_m) first_corner_m = cloth.position_m(18, 12);
        CHECK(cloth.position_m(18, 12) == *first_corner_m);
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace
} // namespace updraft::test
