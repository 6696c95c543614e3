#include "analysis/thrower_profile.hpp"

#include "search/tidied.hpp"

#include <algorithm>
#include <vector>

namespace updraft::analysis {

ThrowerProfiles profiles_of(std::span<const Release> releases) {
    std::map<Style, std::vector<Release>> by_style;
    for (const Release& release : releases) by_style[release.style].push_back(release);
    ThrowerProfiles profiles;
    for (const auto& [style, group] : by_style) {
        const std::optional<Spread> spread = spread_of(group);
        if (!spread) continue;
        Release usual{.height_m = 0, .style = style};
        for (double Release::*member :
             {&Release::speed_mps, &Release::spin_rpm, &Release::launch_deg, &Release::hyzer_deg,
              &Release::nose_deg, &Release::wobble_deg, &Release::height_m})
            for (const Release& release : group)
                usual.*member += release.*member / static_cast<double>(group.size());
        profiles[style] = {*spread, usual, group.size()};
    }
    return profiles;
}

Style most_thrown(const ThrowerProfiles& profiles) {
    return std::ranges::max_element(profiles, {}, [](const auto& entry) { return entry.second.throws; })
        ->first;
}

Thrower as_measured(const std::optional<Thrower>& start, const ThrowerProfiles& profiles) {
    const Style usual = most_thrown(profiles);
    Thrower thrower = start.value_or(rated_thrower(rating_of_speed(profiles.at(usual).usual.speed_mps)));
    thrower.is_left_handed = usual == in_that_hand(usual, true);
    for (const auto& [style, profile] : profiles) {
        if (style != in_that_hand(style, thrower.is_left_handed)) continue;
        thrower.allow(style, false);
        Thrower::Arm& arm = thrower.arm(style);
        // A disc's own sensor cannot tell where it was aimed.
        const double heading_deg =
            profile.spread.heading_deg > 0 ? profile.spread.heading_deg : arm.spread.heading_deg;
        arm = {tidied(profile.usual), profile.spread};
        arm.spread.heading_deg = heading_deg;
        arm.usual.style = Release().style;
        arm.usual.speed_mps =
            std::clamp(arm.usual.speed_mps, Thrower::speed_range.min, Thrower::speed_range.max);
    }
    return thrower;
}

} // namespace updraft::analysis
