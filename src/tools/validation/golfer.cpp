#include "tools/validation/golfer.hpp"

#include "formats/quantity.hpp"

#include <memory>

namespace updraft::validation {

Throw Golfer::throwing(const FlightNumbers& disc, const Release& release) const {
    Throw setup{.body = std::make_shared<const Body>(BodyDef{.shape = mapped_disc(disc, mapping)}),
                .release = release,
                .rate_hz = rate_hz};
    setup.release.style = style;
    return setup;
}

Throw Golfer::throwing(const FlightNumbers& disc, const Shot& shot) const {
    Throw setup = throwing(disc, Release{.speed_mps = shot.speed_mph * mps_per_mph,
                                         .spin_rpm = shot.spin_rpm,
                                         .launch_deg = shot.launch_deg,
                                         .hyzer_deg = shot.hyzer_deg,
                                         .nose_deg = shot.nose_deg});
    if (shot.spin_rpm == 0) setup.release.spin_rpm = setup.body->usual_spin_rpm(setup.release.speed_mps);
    setup.air.wind_mps = shot.headwind_mps;
    return setup;
}

} // namespace updraft::validation
