// The player's preferences, as they are stored.
#pragma once

#include "formats/report.hpp"
#include "game/settings.hpp"

#include <span>
#include <vector>

namespace updraft::saves {

Json to_json(const game::Settings& settings);
game::Settings settings_from(const Json& json);

// Skills are stored by their names.
Json skills_json(std::span<const Skill> skills);
std::vector<Skill> skills_from(const Json& list);

} // namespace updraft::saves
