// What the first release printed, from tests/data/release-0.1.
#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace updraft::test {

std::vector<std::string> released_lines(const std::string& file);
// The paths of the released values that are gone, or of another type, in what is printed now.
std::vector<std::string> lost_keys(const nlohmann::json& released, const nlohmann::json& now);

} // namespace updraft::test
