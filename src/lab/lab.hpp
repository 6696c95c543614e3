// The flight lab's state, which the panels read.
#pragma once

#include "game/settings.hpp"
#include "lab/advisor.hpp"
#include "lab/analyser.hpp"
#include "lab/logbook.hpp"

#include <optional>
#include <string>
#include <vector>

namespace updraft::lab {

struct Lab {
    explicit Lab(JobSystem& jobs) : advisor(jobs), analyser(jobs) {}

    Logbook logbook;
    Advisor advisor;
    SearchRules search_rules;
    Analyser analyser;
    std::shared_ptr<const ImportedSheet> imported; // This is null until there is an import.
    bool uses_imported_spread = false;
    int import_count = 0;
    std::vector<std::string> import_notes; // These name the last import's bad rows and unused columns.

    bool has_imported_profile() const { return imported && !imported->profiles.empty(); }
    // Returns the import's profile for a style, if it has one and the player prefers it to the skill's.
    std::optional<analysis::ThrowerProfile> profile_in_use(Style style) const {
        if (!uses_imported_spread || !imported || !imported->profiles.contains(style)) return std::nullopt;
        return imported->profiles.at(style);
    }
};

// Returns the saved thrower, or else the skill's, with the arms of the import that is in use.
Thrower thrower_in_use(const Lab& lab, const game::Settings& settings);
// Returns the style that the player threw most in that import, or else their first.
Style usual_style(const Lab& lab, const game::Settings& settings);

} // namespace updraft::lab
