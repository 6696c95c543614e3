// Personal bests and unfinished matches, as they are stored.
#pragma once

#include "formats/report.hpp"
#include "sport/records.hpp"

namespace updraft::saves {

Json to_json(const sport::Records& records);
sport::Records records_from(const Json& json);

} // namespace updraft::saves
