#include "search/guess.hpp"

#include "core/bisect.hpp"
#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <utility>

namespace updraft::search {
namespace {

// The ground shapes the wind, and touches nothing. Contact would take most of a flight's time.
class OpenAir final : public Surroundings {
public:
    OpenAir(std::shared_ptr<const Surroundings> whole, Land land) : whole_(std::move(whole)), land_(land) {}

    double height_m(const glm::dvec2& place_m) const override { return whole_->height_m(place_m); }
    bool is_clear(const glm::dvec3& /*centre_m*/, double /*radius_m*/) const override { return true; }
    const LandWind* land_wind() const override {
        return land_ == Land::BendsWind ? whole_->land_wind() : nullptr;
    }

private:
    std::shared_ptr<const Surroundings> whole_;
    Land land_;
};

// Returns where the body's centre comes down, or sooner, where `distance_left_m` falls to 0.
glm::dvec3 open_flight_end_m(Throw setup, const std::function<double(const glm::dvec3&)>& distance_left_m,
                             Land land = Land::BendsWind) {
    setup.surroundings = std::make_shared<const OpenAir>(setup.surroundings, land);
    const auto room_m = [&](const glm::dvec3& point_m) {
        return std::min(point_m.z - setup.surroundings->height_m(point_m), distance_left_m(point_m));
    };
    Flight flight(setup);
    glm::dvec3 point_m = flight.state().position_m;
    while (!flight.ended()) {
        flight.step();
        const glm::dvec3 last_m = std::exchange(point_m, flight.state().position_m);
        if (const double after_m = room_m(point_m); after_m < 0) {
            const double before_m = std::max(room_m(last_m), 0.0);
            return glm::mix(last_m, point_m, before_m / (before_m - after_m));
        }
    }
    return point_m;
}

// Returns the turn to the right that would bring a throw that ended at `end_m` onto its line.
double turn_needed_deg(const Throw& setup, const Aim& aim, const glm::dvec2& end_m) {
    return std::remainder(heading_deg_of(aim.target_m - setup.from_m) - heading_deg_of(end_m - setup.from_m),
                          360.0);
}

// A disc fades when it is slow and turns when it is fast, so each speed has a hyzer that lands it on its
// line. Sets that hyzer, and returns where the last trial came down.
glm::dvec2 bank_onto_line_m(Throw& setup, const Aim& aim, double launch_deg) {
    Release& release = setup.release;
    glm::dvec2 landing_m{};
    release.hyzer_deg = bisect(-19, 45, 7, [&](double hyzer_deg) {
        release.hyzer_deg = hyzer_deg;
        // A steep bank carries little weight, so it is thrown higher.
        release.launch_deg = launch_deg + 0.25 * std::max(hyzer_deg - 15, 0.0);
        landing_m = carry_place_m(setup);
        return spins_clockwise(release.style) == (turn_needed_deg(setup, aim, landing_m) >= 0);
    });
    return landing_m;
}

} // namespace

Release guess_release(Throw setup, const Aim& aim) {
    const glm::dvec2 wanted_m = aim.target_m - setup.from_m;
    const double launch_deg = setup.release.launch_deg;
    const auto end_m_at = [&](double speed_mps) -> glm::dvec3 {
        aim.speed.set(setup, speed_mps);
        if (aim.height_m) return crossing_m(setup, aim.target_m);
        if (aim.steering == Aim::Steering::Hyzer) return {bank_onto_line_m(setup, aim, launch_deg), 0};
        return {carry_place_m(setup), 0};
    };
    const auto is_enough = [&](double speed_mps) {
        const glm::dvec3 end_m = end_m_at(speed_mps);
        if (aim.height_m)
            return end_m.z >= *aim.height_m && glm::dot(glm::dvec2(end_m) - aim.target_m, wanted_m) > -0.01;
        return glm::length(glm::dvec2(end_m) - setup.from_m) >= glm::length(wanted_m) - aim.slide_m;
    };
    // A turn changes the wind that the throw meets, so the speed is then found again.
    for (int pass = 0; pass < 2; ++pass) {
        const glm::dvec2 end_m = end_m_at(bisect(aim.speed.from, aim.speed.to, aim.halvings, is_enough));
        if (aim.steering != Aim::Steering::Heading) break;
        setup.release.heading_deg += turn_needed_deg(setup, aim, end_m);
    }
    return setup.release;
}

glm::dvec2 carry_place_m(Throw setup, Land land) {
    setup.rate_hz = 60;
    return open_flight_end_m(
        std::move(setup), [](const glm::dvec3& /*point_m*/) { return 1e9; }, land);
}

glm::dvec3 crossing_m(const Throw& setup, const glm::dvec2& place_m) {
    const glm::dvec2 ahead = direction_of(heading_deg_of(place_m - setup.from_m));
    return open_flight_end_m(
        setup, [&](const glm::dvec3& point_m) { return glm::dot(place_m - glm::dvec2(point_m), ahead); });
}

} // namespace updraft::search
