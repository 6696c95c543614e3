// Throwers from ratings, files and words, and discs by their names.
#include "caddie/stated_throw.hpp"
#include "caddie/thrower_file.hpp"
#include "game/putt.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"
#include "world/basket.hpp"

#include <algorithm>

namespace updraft::test {
namespace {

TEST_CASE("A higher rating is better in every way") {
    for (int rating = 700; rating < 1060; rating += 20) {
        const Thrower low = rated_thrower(rating);
        const Thrower high = rated_thrower(rating + 20);
        for (const Style style : low.styles()) {
            CHECK(high.release(style).speed_mps > low.release(style).speed_mps);
            CHECK(high.release(style).spin_rpm > low.release(style).spin_rpm);
            CHECK(high.arm(style).spread.heading_deg < low.arm(style).spread.heading_deg);
        }
        CHECK(high.even_putt_m > low.even_putt_m);
        CHECK(high.wind_error_share < low.wind_error_share);
        CHECK(rating_of_speed(low.release(Style::RightBackhand).speed_mps) == rating);
    }
}

TEST_CASE("About half of the putts drop from a thrower's even distance") {
    const Thrower thrower = rated_thrower(GENERATE(800.0, 1025.0));
    Throw putt{.body = load_body("putter"),
               .surroundings =
                   level_land(Surface::Grass, {.props = {{Prop::Kind::Basket, {0, 0}, basket::height_m}}}),
               .from_m = {0, -thrower.even_putt_m}};
    putt.release = game::suggested_putt(putt, {0, 0, basket::chains_middle_m}, 17);
    const auto attempt = [&](std::size_t index, Throw& setup) {
        setup.release = thrower.spread_of(putt.release, true).attempt(putt.release, 2 * index);
    };
    const std::vector<Landing> ends = Volley(test_jobs()).fly(putt, 100, attempt, {.until = Until::Rest});
    CHECK(static_cast<double>(std::ranges::count(ends, Outcome::Holed, &Landing::outcome)) == within(13, 52));
}

TEST_CASE("A thrower's file reads back whole, and its rating fills in the rest") {
    Thrower thrower =
        caddie::parse_thrower("kind = 'thrower'\nname = 'A \"B\"'\nrating = 910\nhand = 'left'\n"
                              "throws = 'forehand'\n[forehand]\nspeed = '50 mph'\nscatter = {heading = 2}\n",
                              "me.toml");
    CHECK(thrower.styles() == std::vector{Style::LeftForehand});
    CHECK(thrower.release(Style::LeftForehand).speed_mps == Approx(22.352));
    CHECK(thrower.arms[1].spread.heading_deg == 2);
    CHECK(thrower.arms[1].spread.hyzer_deg == rated_thrower(910.0).arms[1].spread.hyzer_deg);
    CHECK(rerated(thrower, 1000).arms[1].usual == thrower.arms[1].usual);
    CHECK(rerated(thrower, 1000).even_putt_m == rated_thrower(1000.0).even_putt_m);
    CHECK(caddie::parse_thrower(caddie::thrower_toml(thrower), "again.toml") == thrower);
    CHECK_THROWS_WITH(caddie::parse_thrower("kind = 'thrower'\n[backhand]\nsped = 20\n", "me.toml"),
                      mentions("me.toml:3") && mentions("speed"));
}

TEST_CASE("A thrower from plain words makes that throw") {
    const Scratch scratch;
    const std::string file = scratch.path("me.toml");
    const Words bag{"--bag", scratch.write("bag.csv", "name,speed,glide,turn,fade\nRoc 3,5,4,0,2\n")};
    REQUIRE(
        run_sim("thrower", {"--says", "This driver goes 100 m and ends 10 m left.", "--says",
                            "my roc 3 goes 200ft forehand, 5 m to the right", bag[0], bag[1], "--out", file})
            .code == 0);
    const auto backhand = sim_json("throw --body driver", {"--thrower", file})["end"];
    CHECK(backhand["distance_m"].get<double>() == within(2.5, 100));
    CHECK(backhand["east_m"].get<double>() == within(2.5, -10));
    const auto forehand =
        sim_json("throw --style rhfh", {"--thrower", file, "--body", "ROC 3", bag[0], bag[1]});
    CHECK(forehand["body"] == "Roc 3");
    CHECK(forehand["end"]["distance_m"].get<double>() == within(2.5, 61));
    CHECK(forehand["end"]["east_m"].get<double>() == within(2.5, 5));
}

TEST_CASE("The order of two sentences does not change the rating") {
    const auto rating = [](const char* first, const char* second) {
        const std::string toml = run_sim("thrower", {"--says", first, "--says", second}).output;
        return caddie::parse_thrower(toml, "me.toml").rating;
    };
    CHECK(rating("I throw 120 m", "my forehand goes 60 m") ==
          rating("my forehand goes 60 m", "I throw 120 m"));
}

TEST_CASE("Words are read as golfers mean them, or else refused") {
    const auto read = [](const char* words) {
        return caddie::read_stated_throw(words, shipped_bag(), nullptr, Units::Imperial);
    };
    CHECK(read("my fairway driver goes 300").distance_m == Approx(91.44));
    CHECK(read("my fairway driver goes 300").disc->def().name == "Fairway driver");
    CHECK(read("I throw 200 feet").words(Units::Imperial) == "Driver, backhand, 200 ft, ending on the line");
    CHECK(read("my 175 g mid goes 80 m and ends 5 left").words(Units::Metric) ==
          "Midrange, backhand, 80 m, ending 5 m left");
    CHECK(read("my driver goes 110 yards right down the middle").right_m == 0);
    CHECK_FALSE(read("I don't have a forehand, my driver goes 100 m").is_forehand);
    CHECK(caddie::thrower_who_makes(read("I only throw forehand, my driver goes 90 m"), {}, false).styles() ==
          std::vector{Style::RightForehand});
    CHECK_THROWS_WITH(read("my driver goes 130 m downhill"), mentions("level field"));
    CHECK_THROWS_WITH(
        caddie::read_stated_throw("this goes 60 m", shipped_bag(), load_body("frisbee"), Units::Metric),
        mentions("name a disc"));
    CHECK_THROWS_WITH(read("it goes 100 m"), mentions("name a disc"));
    CHECK_THROWS_WITH(read("my driver goes 90 m or 100 m"), mentions("one distance"));
    CHECK_THROWS_WITH(read("my driver goes 90 m and fades left"), mentions("how far left"));
    CHECK_THROWS_WITH(caddie::thrower_who_makes(read("my putter goes 240 m"), {}, false), mentions("no arm"));
    CHECK_THAT(run_sim("round --rating 900 --skill amateur").errors, mentions("only one"));
    CHECK_THAT(run_sim("caddie --rating 1200").errors, mentions("700 to 1060"));
}

TEST_CASE("A bag's discs are thrown by their names in every command") {
    const Scratch scratch;
    const Words named{"--bag", scratch.write("bag.csv", "name,speed,glide,turn,fade\nPink,9,5,-1,2\n"),
                      "--body", "pink"};
    for (const std::string command :
         {"sweep --speed 20:24:3 --launch 10", "solve --speed 22 --launch 5:20 --farthest"}) {
        const std::string key = command.starts_with("sweep") ? "best" : "result";
        CHECK(sim_json(command, named)[key]["carry"] == sim_json(command + " --body 9/5/-1/2")[key]["carry"]);
    }
    CHECK(run_sim("batch", {scratch.write("t.csv", "disc,speed\nPink,20\n"), named[0], named[1]}).code == 0);
    CHECK_THAT(run_sim("throw --body Blue", {named[0], named[1]}).errors, mentions("holds Pink"));
}

TEST_CASE("Gains says which style and wind it supposed") {
    CHECK_THAT(run_sim("gains --rating 900 --style rhfh").output,
               mentions("Driver, forehand, at") && mentions("in still air"));
}

TEST_CASE("A chart's gaps do not change with a few degrees of hyzer") {
    const auto fillers = [](const std::string& angles) {
        nlohmann::json numbers = nlohmann::json::array();
        const auto chart = sim_json("chart --speed 55mph" + angles);
        for (const auto& gap : chart["gaps"]) numbers.push_back(gap["flight_numbers"]);
        return numbers;
    };
    const nlohmann::json on_best_lines = fillers("");
    REQUIRE_FALSE(on_best_lines.empty());
    CHECK(fillers(" --launch 10 --hyzer 6") == on_best_lines);
}

} // namespace
} // namespace updraft::test
