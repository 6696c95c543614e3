// The release that a question about the bag starts from.

#include "analysis/disc_choice.hpp"
#include "lab/lab.hpp"

#include <algorithm>
#include <optional>

namespace updraft::lab {

Style usual_style(const Lab& lab, const game::Settings& settings) {
    return lab.uses_imported_spread && lab.has_imported_profile()
               ? analysis::most_thrown(lab.imported->profiles)
               : in_that_hand(Style::RightBackhand, settings.left_handed);
}

Style in_players_hand(Style grip, const Lab& lab, const game::Settings& settings) {
    const Style own = in_that_hand(grip, settings.left_handed);
    const Style other = in_that_hand(grip, !settings.left_handed);
    return !lab.profile_in_use(own) && lab.profile_in_use(other) ? other : own;
}

Release players_release(Analyse::Topic topic, Style style, const Lab& lab, const game::Settings& settings) {
    const Body& driver = *std::ranges::find(shipped_bag(), "driver", &BagDisc::source)->body;
    if (const std::optional<analysis::ThrowerProfile> profile = lab.profile_in_use(style)) {
        const Range& speeds = analysis::ChoiceQuestion::speed_range;
        const double speed_mps =
            topic == Analyse::Topic::Choose ? profile->top_mps : profile->usual.speed_mps;
        return full_effort(profile, settings.skill, style, driver,
                           std::clamp(speed_mps, speeds.min, speeds.max));
    }
    Release release = analysis::full_effort({}, settings.skill, style, driver, {});
    release.launch_deg = 10;
    release.hyzer_deg = 5;
    return release;
}

} // namespace updraft::lab
