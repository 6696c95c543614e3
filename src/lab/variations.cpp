#include "lab/variations.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string>

namespace updraft::lab {

std::vector<NamedThrow> variations_of(const KeptThrow& kept, const OnThrow& command, const game::Game& game,
                                      Units units) {
    using Verb = OnThrow::Verb;
    Throw setup = kept.flight->setup;
    setup.surroundings = game.sandbox().world();
    // What differs comes first, since a list may cut a name short.
    const auto named = [&](const std::string& change) {
        return NamedThrow{fmt::format("{}: {}", change, kept.name), setup};
    };

    if (command.verb == Verb::InWind) {
        static constexpr std::array sides{"headwind", "from the right", "tailwind", "from the left"};
        setup.air.wind_mps = command.wind_mps;
        setup.air.wind_from_deg = std::remainder(setup.release.heading_deg + command.wind_from_deg, 360.0);
        setup.air.gust = 0;
        const char* side = sides.at(static_cast<std::size_t>(std::lround(command.wind_from_deg / 90) & 3));
        return {named(fmt::format("{} {}", speed_text(command.wind_mps, units, 0), side))};
    }

    const Body& own = *kept.flight->setup.body;
    std::vector<NamedThrow> others;
    for (const game::BagEntry& entry : game.bag().entries()) {
        const bool is_other_of_its_kind =
            entry.body->kind() == own.kind() && entry.body->def().source != own.def().source;
        if (command.verb == Verb::WithBody ? entry.id != command.text : !is_other_of_its_kind) continue;
        setup.body = entry.body;
        others.push_back(named(entry.body->def().name));
    }
    return others;
}

} // namespace updraft::lab
