// Personal bests, the history and unfinished matches, as they are stored.
#pragma once

#include "formats/report.hpp"
#include "match/records.hpp"

namespace updraft::saves {

Json to_json(const match::Records& records);
match::Records records_from(const Json& json);

} // namespace updraft::saves
