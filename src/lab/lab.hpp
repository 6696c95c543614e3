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

// Returns the style that the player threw most in the import that is in use, or else their hand's backhand.
Style usual_style(const Lab& lab, const game::Settings& settings);
// Returns the same grip in the player's hand, unless the import has it only in the other.
Style in_players_hand(Style grip, const Lab& lab, const game::Settings& settings);

// Returns the release that a question starts from. Choose gets the hardest imported throw in that style, and
// the others a typical one. With no such throws, it is a drive at the skill's top speed.
Release players_release(Analyse::Topic topic, Style style, const Lab& lab, const game::Settings& settings);

} // namespace updraft::lab
