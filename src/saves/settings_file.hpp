// The player's preferences, as they are stored.
#pragma once

#include "formats/report.hpp"
#include "game/settings.hpp"

namespace updraft::saves {

Json to_json(const game::Settings& settings);
game::Settings settings_from(const Json& json);

} // namespace updraft::saves
