#include "formats/quantity.hpp"
#include "formats/units.hpp"
#include "support/catch.hpp"

namespace updraft::test {
namespace {

double typed(std::string_view text, std::string_view name) {
    return parse_quantity(text, parameter(name).range, name);
}

TEST_CASE("Numbers take a point or a comma and any unit of their kind") {
    CHECK(typed("0.9", "air-density") == 0.9);
    CHECK(typed(" 0,9 ", "air-density") == 0.9);
    CHECK(typed("1,225", "air-density") == 1.225);
    CHECK(typed("55mph", "speed") == Approx(24.5872));
    CHECK(typed("90 KM/H", "speed") == Approx(25));
    CHECK(typed("+5 ft", "height") == Approx(1.524));
    CHECK(typed("\u221212.5°", "hyzer") == -12.5);
    CHECK(typed("1e3rpm", "spin") == 1000);
}

TEST_CASE("What is not a number in range is refused with the reason") {
    for (const char* text : {"", "fast", "nan", "inf", "1e999", "1.2.3", "--4", "+-4"})
        CHECK_THROWS_WITH(typed(text, "speed"), mentions("speed must be a number"));
    CHECK_THROWS_WITH(typed("20 rpm", "speed"), mentions("mph"));
    CHECK_THROWS_WITH(typed("-1", "speed"), mentions("from 0 to 150 m/s, not -1"));
    CHECK_THROWS_WITH(typed("1,100", "spin"), mentions("could be 1.1 or 1100"));
}

TEST_CASE("Fahrenheit is read and a field in feet and mph answers in them") {
    CHECK(parse_quantity("86 °F", temperature_range, "it") == Approx(30));
    const Range& speed = parameter("speed").range;
    CHECK(parse_shown("55", speed, "Speed", Units::Imperial) == Approx(24.5872));
    CHECK(parse_shown("20 m/s", speed, "Speed", Units::Imperial) == 20);
    CHECK_THROWS_WITH(parse_shown("400", speed, "Speed", Units::Imperial),
                      mentions("from 0 to 335.54 mph, not 400"));
    CHECK(angle_text(-0.04) == "0.0°");
}

} // namespace
} // namespace updraft::test
