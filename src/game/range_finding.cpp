#include "game/range_finding.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace updraft::game {
namespace {

// The ground shapes the wind, and touches nothing. Contact would take most of a flight's time.
class OpenAir final : public Surroundings {
public:
    explicit OpenAir(std::shared_ptr<const Surroundings> whole) : whole_(std::move(whole)) {}

    double height_m(const glm::dvec2& place_m) const override { return whole_->height_m(place_m); }
    bool is_clear(const glm::dvec3& /*centre_m*/, double /*radius_m*/) const override { return true; }

private:
    std::shared_ptr<const Surroundings> whole_;
};

} // namespace

double bisect(double low, double high, int halvings, const std::function<bool(double)>& is_enough) {
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        (is_enough(middle) ? high : low) = middle;
    }
    return high;
}

glm::dvec3 open_flight_end_m(Throw setup, const std::function<double(const glm::dvec3&)>& distance_left_m) {
    constexpr double longest_s = 20;
    setup.surroundings = std::make_shared<const OpenAir>(setup.surroundings);
    const auto room_m = [&](const glm::dvec3& point_m) {
        return std::min(point_m.z - setup.surroundings->height_m(point_m), distance_left_m(point_m));
    };
    Flight flight(setup);
    glm::dvec3 point_m = flight.state().position_m;
    while (!flight.ended() && flight.time_s() < longest_s) {
        flight.step();
        const glm::dvec3 last_m = std::exchange(point_m, flight.state().position_m);
        if (const double after_m = room_m(point_m); after_m < 0) {
            const double before_m = std::max(room_m(last_m), 0.0);
            return glm::mix(last_m, point_m, before_m / (before_m - after_m));
        }
    }
    return point_m;
}

glm::dvec2 carry_place_m(Throw setup) {
    setup.rate_hz = 60;
    return open_flight_end_m(std::move(setup), [](const glm::dvec3& /*point_m*/) { return 1e9; });
}

} // namespace updraft::game
