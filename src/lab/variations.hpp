// A kept throw's release in other conditions, each with a name that says how it differs.
#pragma once

#include "formats/units.hpp"
#include "lab/commands.hpp"
#include "lab/logbook.hpp"
#include "lab/sheet_import.hpp"

#include <vector>

namespace updraft::lab {

// Returns the throws that the verbs WithBody, WithEveryDisc and InWind ask for.
std::vector<NamedThrow> variations_of(const KeptThrow& kept, const OnThrow& command, const game::Game& game,
                                      Units units);

} // namespace updraft::lab
