#pragma once

#include <updraft/body.hpp>
#include <updraft/parameters.hpp>

#include <algorithm>
#include <cmath>

namespace updraft {

// Returns the release in another style. A change of grip scales the spin, as it does the usual one.
inline Release restyled(Release release, const Body& body, Style style) {
    if (const double usual_rpm = body.usual_spin_rpm(1, release.style);
        usual_rpm > 0 && is_forehand(style) != is_forehand(release.style))
        release.spin_rpm = std::min(std::round(release.spin_rpm * body.usual_spin_rpm(1, style) / usual_rpm),
                                    parameter("spin").range.max);
    release.style = style;
    return release;
}

} // namespace updraft
