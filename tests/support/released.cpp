#include "support/released.hpp"

#include "formats/text.hpp"
#include "support/scratch.hpp"

namespace updraft::test {

std::vector<std::string> released_lines(const std::string& file) {
    const std::string text = contents(UPDRAFT_TEST_DATA "/release-0.1/" + file);
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    return {lines.begin(), lines.end()};
}

std::vector<std::string> lost_keys(const nlohmann::json& released, const nlohmann::json& now) {
    const nlohmann::json before = released.flatten();
    const nlohmann::json after = now.flatten();
    std::vector<std::string> lost;
    for (const auto& [path, value] : before.items())
        if (!after.contains(path) || std::string_view(after[path].type_name()) != value.type_name())
            lost.push_back(path);
    return lost;
}

} // namespace updraft::test
