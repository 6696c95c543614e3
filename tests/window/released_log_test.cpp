// Scripts that read the first release's --log still work.
#include "support/catch.hpp"
#include "support/released.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <string>

namespace updraft::test {
namespace {

TEST_CASE("Every released event is still logged with its keys") {
    const Desktop desktop;
    RunningGame game("--world flat --controls assisted --course",
                     {desktop.home().write("small.toml", small_course_file)});
    keys("key c p Return");
    game.next("phase");
    keys("key space space g");
    const std::vector<std::string> lines = released_lines("events.jsonl");
    REQUIRE(lines.size() == 5);
    for (const std::string& line : lines) {
        const nlohmann::json released = nlohmann::json::parse(line);
        CHECK_THAT(lost_keys(released, game.next(released["event"])), Catch::Matchers::Equals(Words()));
    }
}

} // namespace
} // namespace updraft::test
