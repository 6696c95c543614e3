// The kernel gives the same bits for one body as for many, on every instruction set that this machine has.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/lanes_test.cpp"
#include "physics/body_model.hpp"

#include <hwy/foreach_target.h>

#include "physics/kernel/step-inl.hpp"
#include "physics/kernel/wind-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace updraft::kernel::HWY_NAMESPACE {

template <class F, class Model>
HWY_INLINE F distance_after_two_seconds(const Model& model, const InverseMass& inverse, const LocalWind& wind,
                                        F speed_mps) {
    RigidState<F> state{broadcast<F>({0, 0, 30}),
                        {speed_mps, F(1.0F), F(5.0F)},
                        {F(0.96F), F(0.0F), F(0.28F), F(0.0F)},
                        broadcast<F>({0.05F, 0.01F, 0.1F})};
    for (int step = 0; step < 480; ++step) {
        const Conditions<F> conditions{
            wind_velocity(wind, state.position_m, state.position_m.z, F(static_cast<float>(step) / 240)),
            F(1.225F), F(9.8F)};
        kick(model, inverse, state, conditions, 1 / 240.0F);
        drift(state, inverse, 1 / 240.0F);
    }
    return length(state.position_m);
}

template <class Model>
int count_differing(const Model& model, const InverseMass& inverse, const LocalWind& wind) {
    std::array<float, lane_count> values{};
    for (int lane = 0; lane < lane_count; ++lane) values[lane] = 12.0F + static_cast<float>(lane);
    store(distance_after_two_seconds(model, inverse, wind, load(values.data())), values.data());
    int differing = 0;
    for (int lane = 0; lane < lane_count; ++lane)
        if (values[lane] !=
            distance_after_two_seconds(model, inverse, wind, 12.0F + static_cast<float>(lane)))
            ++differing;
    return differing;
}

int differing_lanes(const BodyModel& body, const LocalWind& wind) {
    return body.is_disc() ? count_differing(std::get<DiscModel>(body.aero), body.inverse, wind)
                          : count_differing(std::get<SpearModel>(body.aero), body.inverse, wind);
}

} // namespace updraft::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include "physics/level_grass.hpp"
#include "physics/local_wind.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

namespace updraft::kernel {
namespace {

HWY_EXPORT(differing_lanes);

const Wind gusty({.wind_mps = 7, .wind_from_deg = 250, .gust = 1});

TEST_CASE("Every lane of every instruction set matches the single flight") {
    const auto body = load_body(GENERATE("classic", "spear"));
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        CAPTURE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        CHECK(HWY_DYNAMIC_DISPATCH(differing_lanes)(body->model(), localise(gusty, {}, 0)) == 0);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("Cloth moves alike on every instruction set") {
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
} // namespace updraft::kernel
#endif
