#include "fuzz/readers.hpp"
#include "support/catch.hpp"

#include <filesystem>

namespace updraft::test {
namespace {

// Those called "good" are the fuzzers' seeds. The others once made a reader fail in some other way.
TEST_CASE("Each kept fuzz input is accepted or refused with a clear error") {
    const Scratch scratch;
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(UPDRAFT_TEST_DATA "/fuzz")) {
        if (!entry.is_regular_file()) continue;
        CAPTURE(entry.path());
        CHECK(feed_reader(entry.path().parent_path().filename().string(), contents(entry.path()), scratch) ==
              entry.path().filename().string().starts_with("good"));
        ++count;
    }
    CHECK(count > 15);
}

} // namespace

} // namespace updraft::test
