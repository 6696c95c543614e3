// The shared library exports the public API, all of it and nothing else.
#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <set>
#include <string>

namespace updraft::test {
namespace {

// The distinct lines that a shell prints in the build's folder, with the public headers in $1.
std::set<std::string> printed_by(const std::string& script) {
    const Finished finished = run({"sh", "-c", "cd \"$0\"/.. && " + script, built_program(""),
                                   std::string(UPDRAFT_PROJECT) + "/include/updraft"});
    const std::vector<std::string_view> lines = split(trimmed(finished.output), '\n');
    return {lines.begin(), lines.end()};
}

TEST_CASE("The library exports what its headers declare and nothing else") {
    const std::set<std::string> declared = printed_by(
        R"(sed -nE 's/^(class|struct) (UPDRAFT_API )?(\w+).*\{$/\3/p; s/^([a-zA-Z][^(=]* )?(\w+)\(.*/\2/p' "$1"/*.hpp)");
    const auto is_public = [&](const std::string& symbol) {
        const std::size_t space = symbol.find("updraft::");
        if (space == std::string::npos || symbol.find("::Impl") != std::string::npos) return false;
        const std::size_t start = symbol.find("::", space) + 2;
        return declared.contains(symbol.substr(start, symbol.find_first_of(":([", start) - start));
    };
    const std::set<std::string> exported = printed_by("nm -DCj --defined-only lib/libupdraft.so");
    REQUIRE(exported.contains("updraft::fly(updraft::Throw const&)"));
    Words surplus;
    Words missing;
    for (const std::string& symbol : exported)
        if (!is_public(symbol)) surplus.push_back(symbol);
    for (const std::string& symbol :
         printed_by("for layer in core physics world formats search; do nm -C src/libupdraft_$layer.a; done "
                    "| sed -n 's/^[0-9a-f]* T //p'"))
        if (is_public(symbol) && !exported.contains(symbol)) missing.push_back(symbol);
    CHECK_THAT(surplus, Catch::Matchers::Equals(Words()));
    CHECK_THAT(missing, Catch::Matchers::Equals(Words()));
}

} // namespace
} // namespace updraft::test
