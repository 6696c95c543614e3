// A kept throw's release in other conditions, each with a name that says how it differs.
#pragma once

#include "app/sheet_import.hpp"
#include "formats/units.hpp"
#include "game/lab.hpp"

#include <vector>

namespace updraft::app {

// For the verbs WithBody, WithEveryDisc and InWind.
std::vector<NamedThrow> variations_of(const game::KeptThrow& kept, const game::OnThrow& command,
                                      const game::Game& game, Units units);

} // namespace updraft::app
