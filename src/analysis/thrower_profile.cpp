#include "analysis/thrower_profile.hpp"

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
        profiles[style] = {*spread, usual, std::ranges::max(group, {}, &Release::speed_mps).speed_mps,
                           group.size()};
    }
    return profiles;
}

Style most_thrown(const ThrowerProfiles& profiles) {
    return std::ranges::max_element(profiles, {}, [](const auto& entry) { return entry.second.throws; })
        ->first;
}

Release full_effort(const std::optional<ThrowerProfile>& profile, Skill skill, Style style, const Body& disc,
                    std::optional<double> top_mps) {
    Release release = profile ? profile->usual : Release{.style = style};
    const double speed_mps = top_mps.value_or(profile ? profile->top_mps : top_speed_mps(skill, disc));
    release.spin_rpm = release.speed_mps > 0 ? release.spin_rpm * speed_mps / release.speed_mps
                                             : disc.usual_spin_rpm(speed_mps, style);
    release.speed_mps = speed_mps;
    return release;
}

} // namespace updraft::analysis
