// Advice that is right, or is not given.
#include "support/catch.hpp"
#include "support/json.hpp"

#include <string>

namespace updraft::test {
namespace {

TEST_CASE("Choose takes each style's own speed and spin") {
    const Scratch scratch;
    const Words files{"--scatter", UPDRAFT_TEST_DATA "/both_arms.csv", "--bag",
                      scratch.write("bag.csv", "name,body\nDriver,driver\n")};
    const std::string question = "choose --target 0,150 --throws 20";
    const auto forehand = sim_json(question + GENERATE(" --hand right --style rhfh", " --style lhfh"),
                                   files)["discs"][0]["release"];
    // The forehands' means are 47.91 mph and 733.9 rpm.
    CHECK(forehand["speed"].get<double>() == within(0.1, 21.4));
    CHECK(forehand["spin"].get<double>() / forehand["speed"].get<double>() == within(0.1, 34.26));

    CHECK(sim_json(question, files)["discs"][0]["release"]["speed"] > 24.5);
    CHECK_THAT(run_sim(question, files).errors, mentions("only the 26 rhbh throws"));
    const Finished unmeasured = run_sim(question + " --hand right --style lhbh", files);
    CHECK(unmeasured.code == 2);
    CHECK_THAT(unmeasured.errors, mentions("at least two lhbh throws"));
}

TEST_CASE("Choose takes each style's own scatter, and gives --style to rows that have none") {
    const Scratch scratch;
    const Words files{"--scatter",
                      scratch.write("me.csv", "speed,launch,heading,style\n22,10,0.2,rhbh\n22.2,10.2,0,rhbh\n"
                                              "22,2,-15,\n18,18,15,\n"),
                      "--bag", scratch.write("bag.csv", "name,body\nMid,midrange\n")};
    CHECK(sim_json("choose --target 0,60 --throws 50 --style rhfh", files)["discs"][0]["within_10m"] < 0.5);
    scratch.write("me.csv",
                  "speed,launch,heading,style\n22,10,0.2,\n22.2,10.2,0,\n22,2,-15,rhfh\n18,18,15,rhfh\n");
    CHECK(sim_json("choose --target 0,60 --throws 50 --style rhbh", files)["discs"][0]["within_10m"] == 1);
}

TEST_CASE("Gains and the farthest throw are measured along the heading") {
    const std::string flags =
        " --body 12/5/-1/3 --speed 56mph --spin 1050 --wind 20mph --heading 90 --wind-from 90";
    const auto gains = sim_json("gains --launch 8 --hyzer 10" + flags);
    const auto east_m = [&](const nlohmann::json& release) {
        return sim_json("throw --launch=" + release["launch"].dump() + " --hyzer=" + release["hyzer"].dump() +
                        flags)["carry"]["east_m"]
            .get<double>();
    };
    CHECK(gains["carry_m"].get<double>() == within(0.01, east_m({{"launch", 8}, {"hyzer", 10}})));
    const double best_m = gains["best"]["carry_m"];
    CHECK(best_m >= east_m({{"launch", 12}, {"hyzer", 50}}) - 0.1);
    CHECK(best_m == within(0.01, east_m(gains["best"]["release"])));
    CHECK(best_m > gains["carry_m"].get<double>());
    CHECK(sim_json("solve --farthest --launch 0:40 --hyzer 0:90" + flags)["ahead_m"].get<double>() ==
          within(0.1, best_m));
}

TEST_CASE("A chart gives no length to a throw that the wind blows back, and a sweep says that it was") {
    const Scratch scratch;
    const std::string flags = " --speed 25 --launch 40 --wind 12";
    CHECK_THAT(
        run_sim("chart" + flags, {"--bag", scratch.write("bag.csv", "name,body\nDriver,driver\n")}).output,
        mentions("  -"));
    CHECK_THAT(run_sim("sweep --body driver --hyzer 0:10:2" + flags).errors, mentions("behind the thrower"));
}

TEST_CASE("A javelin's gains allow for the speed that a steeper launch costs") {
    const auto best = sim_json("gains --body javelin")["best"]["release"];
    const auto solved =
        sim_json("solve --body javelin --speed-drop 0.13 --launch 20:50 --farthest --tip-first")["release"];
    CHECK(best["launch"].get<double>() == within(0.5, solved["launch"]));
    CHECK(best["speed"].get<double>() == within(0.1, solved["speed"]));
    CHECK(sim_json("gains --body javelin --speed-drop 0")["best"]["release"]["launch"] > 38);

    const auto steep = sim_json("gains --body javelin --speed 24 --launch 45")["best"]["release"];
    CHECK(steep["speed"].get<double>() == within(1e-6, 24 + 0.13 * (45 - steep["launch"].get<double>())));
}

TEST_CASE("A solve that fails says that it found nothing") {
    const Finished failed =
        run_sim(GENERATE("solve --speed 5:6 --target 0,90", "solve --launch 0:20 --farthest --ceiling 1",
                         "solve --body spear --speed 9 --launch 40:45 --farthest --tip-first"));
    CHECK(failed.code == 1);
    CHECK_THAT(failed.output, mentions("carry") && !mentions("found"));
    CHECK_THAT(run_sim("solve --launch 0:20 --farthest").output, mentions("found"));
}

TEST_CASE("With imperial units a bare number gets a note that it is metric") {
    const auto [arguments, note] = GENERATE(
        table<std::string, std::string>({{"throw --speed 55", "--speed is in m/s"},
                                         {"throw --height 5", "for ft, write 5ft"},
                                         {"throw --temperature 0", "--temperature is in C"},
                                         {"chart --wind 4,5", "--wind is in m/s"},
                                         {"sweep --speed 10:20:2", "write 10:20mph"},
                                         {"solve --speed 5:20 --target 0ft,20", "--target is in m,"}}));
    CHECK_THAT(run_sim(arguments + " --units imperial").errors, mentions(note));
    CHECK_THAT(run_sim(arguments).errors, !mentions("bare"));
    CHECK(
        run_sim("sweep --speed 40:50mph:2 --launch 9 --wind 0 --from 0,9ft --units imperial").errors.empty());
}

} // namespace
} // namespace updraft::test
