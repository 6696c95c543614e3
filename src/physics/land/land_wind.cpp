// Joins the hills, their lee and the trees' shelter into one wind. docs/physics.md gives the equations.
#include "physics/land/relief.hpp"
#include "physics/land/shelter.hpp"
#include "physics/land/wind_over_land.hpp"

#include <updraft/parameters.hpp>

#include <glm/geometric.hpp>

#include <cmath>

namespace updraft {
namespace land {

struct Model {
    std::unique_ptr<const Relief> whole;
    std::unique_ptr<const Relief> detail;
    bool is_mirrored;
    std::optional<Shelter> shelter;

    HillTerms hills_at(const glm::dvec2& place_m, float height_m, const Bearing& bearing) const {
        if (whole && is_mirrored && !detail) return whole->at(place_m, height_m, bearing);
        HillTerms sum;
        const auto add = [&](const Relief& relief, float share) {
            if (share <= 0) return;
            const HillTerms terms = relief.at(place_m, height_m, bearing);
            sum = {sum.speed_up + terms.speed_up * share, sum.slope + terms.slope * share,
                   sum.lee_m + terms.lee_m * share};
        };
        const float fine_share = detail ? detail->presence(place_m) : 0;
        if (detail) add(*detail, fine_share);
        if (whole) add(*whole, (1 - fine_share) * (is_mirrored ? 1 : whole->presence(place_m)));
        return sum;
    }
};

namespace {

// The linear flow runs away on steep ground, so each part of it levels off smoothly at a limit.
float limited(float gain, float per_limit) {
    const float square = gain * per_limit * gain * per_limit;
    return gain / std::sqrt(std::sqrt(1 + square * square));
}

float share_in_lee(float depth_m, float height_m) {
    if (depth_m <= 0) return 1;
    // The wind passes freely over the top of the slack air.
    const float above = glm::smoothstep(0.0F, 0.6F * depth_m + 15, height_m - 0.4F * depth_m - 10);
    return 1 - 0.8F * (1 - above) * depth_m / (depth_m + 3 + 0.1F * height_m);
}

void check(const LandArea& area) {
    for (int axis = 0; axis < 2; ++axis) {
        Range{-1e8, 1e8, "m"}.check(area.middle_m[axis], "the middle of the land's area");
        Range{0.01, 1e8, "m"}.check(area.size_m[axis], "the size of the land's area");
    }
}

} // namespace

WindOverLand::WindOverLand(const Wind& wind, const Surroundings& surroundings) {
    const LandWind* land = surroundings.land_wind();
    if (land == nullptr || land->is_plain() || wind.air().wind_mps == 0) return;
    model_ = &land->model();
    bearing_ = Bearing(wind.air().wind_from_deg);
    downwind_ = wind.mean_mps() / wind.air().wind_mps;
    speed_mps_ = static_cast<float>(wind.air().wind_mps);
}

kernel::MeanFlow<float> WindOverLand::at(const glm::dvec2& place_m, float height_m) const {
    height_m = std::max(height_m, 0.0F);
    const HillTerms hills = model_->hills_at(place_m, height_m, bearing_);
    const glm::vec2 left(-downwind_.y, downwind_.x);
    const glm::vec2 gain =
        glm::vec2(hills.speed_up) * downwind_ + glm::vec2(downwind_.y, downwind_.x) * hills.speed_up.z;
    const float gain_along = glm::dot(gain, downwind_);
    const float along = 1 + limited(gain_along, gain_along > 0 ? 1 / 1.6F : 1 / 0.7F);
    const float across = limited(glm::dot(gain, left), 1 / 0.5F) * std::min(along, 1.0F);
    const float left_over = share_in_lee(hills.lee_m, height_m) *
                            (model_->shelter ? model_->shelter->wind_share(place_m, height_m, bearing_) : 1);
    const glm::vec2 level = (downwind_ * along + left * across) * left_over;
    const float square = glm::dot(level, level);
    float rise = glm::dot(level, hills.slope);
    // The wind climbs any face, but it leaves an edge and does not pour down the far side.
    constexpr float steepest_descent = 0.35F;
    if (rise < 0) rise /= std::sqrt(1 + rise * rise / (steepest_descent * steepest_descent * square));
    // Tilting the wind along the slope keeps its speed.
    const float scale_mps = speed_mps_ * std::sqrt(square / (square + rise * rise + 1e-12F));
    // Gusts are no stronger on a crest, and die down less than the mean does in shelter.
    return {{level.x * scale_mps, level.y * scale_mps, rise * scale_mps},
            std::sqrt(std::min(along * left_over, 1.0F))};
}

} // namespace land

LandWind::LandWind(const Surroundings& ground, const LandWindDef& def, JobSystem& jobs) {
    land::check(def.area);
    if (def.detail) land::check(*def.detail);
    for (const Crown& crown : def.crowns) {
        for (int axis = 0; axis < 2; ++axis) place_range.check(crown.place_m[axis], "a crown's place");
        Range{0.01, 1000, "m"}.check(crown.height_m, "a crown's height");
        Range{0, 1e6, "m2"}.check(crown.frontal_area_m2, "a crown's frontal area");
    }
    const auto model = std::make_shared<land::Model>();
    model->whole = land::Relief::of(ground, def.area, jobs);
    if (def.detail) model->detail = land::Relief::of(ground, *def.detail, jobs);
    model->is_mirrored = def.is_mirrored;
    if (!def.crowns.empty()) model->shelter.emplace(def.crowns);
    model_ = model;
}

bool LandWind::is_plain() const { return !model_->whole && !model_->detail && !model_->shelter; }

} // namespace updraft
