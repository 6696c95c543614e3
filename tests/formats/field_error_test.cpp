#include "formats/field_error.hpp"
#include "support/catch.hpp"

#include <string>

namespace updraft::test {
namespace {

TEST_CASE("Each front end words the fields of an error in its own way") {
    const auto [wording, words] = GENERATE(table<Wording, std::string>(
        {{Wording::Plain, "from: a--b.raw needs wind from and a world file's cell_m"},
         {Wording::Flag, "--from: a--b.raw needs --wind-from and --cell-size"},
         {Wording::Column, "from: a--b.raw needs wind-from and cell-size"},
         {Wording::Keyword, "from_: a--b.raw needs wind_from and cell_size"}}));
    std::string text;
    try {
        blame("from", [] {
            throw FieldError({"a--b.raw needs ", field("wind-from"), " and ", field("cell-size")});
        });
    } catch (const InputError& fault) {
        text = error_text(fault, wording);
    }
    CHECK(text == words);
}

} // namespace
} // namespace updraft::test
