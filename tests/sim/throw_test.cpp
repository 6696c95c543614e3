#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::test {
namespace {

TEST_CASE("throw prints the library's result") {
    const auto json =
        sim_json("throw --body spear --speed=55mph --launch 30 --heading -20 --pitch-rate -20 --height 2");
    const FlightResult result = fly(throw_of(
        "spear",
        {.speed_mps = 24.5872, .heading_deg = -20, .launch_deg = 30, .pitch_rate_dps = -20, .height_m = 2}));
    CHECK(json["outcome"] == "stuck");
    CHECK(json["apex_m"].get<double>() == within(1e-3, result.apex_m));
    CHECK(json["carry"]["east_m"].get<double>() == within(1e-3, result.carry->east_m));
    CHECK(json["carry"]["time_s"].get<double>() == within(1e-3, result.carry->time_s));
    CHECK(json["end"]["north_m"].get<double>() == within(1e-3, result.end.north_m));
    CHECK(json["end"]["distance_m"].get<double>() == within(1e-3, result.end.distance_m()));
    CHECK(sim_json("throw --gravity 0 --air-density 0")["carry"].is_null());
    CHECK_THAT(run_sim("throw").output, mentions("carry") && mentions("rest"));
}

TEST_CASE("Without a speed the file's release applies and with one it does not") {
    CHECK(sim_json("throw --nose 2")["release"]["launch"] == load_body("frisbee")->def().release.launch_deg);
    const auto release = sim_json("throw --body driver --speed 55mph")["release"];
    CHECK(release["launch"] == 0);
    CHECK(release["hyzer"] == 0);
    CHECK(release["spin"].get<double>() == within(1, 1090));
}

TEST_CASE("The spin follows the style unless it is given") {
    const auto spin_of = [](const std::string& flags) {
        return sim_json("throw --body driver " + flags)["release"]["spin"].get<double>();
    };
    CHECK(spin_of("--speed 55mph --style rhfh") == within(1, 690));
    CHECK(spin_of("--speed 55mph --style lhfh --spin 900") == 900);
    CHECK(spin_of("--style lhbh") == spin_of(""));
    CHECK(spin_of("--style rhfh") == within(1, spin_of("") * 0.31 / 0.49));
    CHECK(spin_of("--preset hyzer --style rhfh") == within(1, spin_of("--preset hyzer") * 0.31 / 0.49));
}

TEST_CASE("The same seed repeats in a fresh run and another differs") {
    const std::string gusty = "throw --world valley --from -10,20 --time 3 --wind 6 --gust 1 --seed ";
    CHECK(sim_json(gusty + "5") == sim_json(gusty + "5"));
    CHECK(sim_json(gusty + "5")["end"] != sim_json(gusty + "6")["end"]);
}

TEST_CASE("The path has a row for every step") {
    const Scratch scratch;
    const auto json =
        sim_json("throw --speed 20 --spin 700 --launch 9 --rate 100", {"--path", scratch.path("path.csv")})
            .at("end");
    const std::string csv = contents(scratch.path("path.csv"));
    CHECK(csv.starts_with("t_s,east_m,north_m,up_m,speed_mps,spin_rpm,"));
    CHECK_THAT(csv, mentions("\n0.000000,0.000000,0.000000,1.500000,20.0000"));
    CHECK(std::ranges::count(csv, '\n') == std::lround(json["time_s"].get<double>() * 100) + 2);
}

TEST_CASE("list names the bodies and fabrics and worlds") {
    CHECK_THAT(run_sim("list").output,
               mentions("classic") && mentions("spear") && mentions("polyester") && mentions("valley"));
}

TEST_CASE("list goes on past a bad file and says when the shipped files are missing") {
    const Scratch scratch;
    const Words list{"env", "UPDRAFT_DATA=" + scratch.path(""), built_program("updraft-sim"), "list"};
    CHECK_THAT(run(list).errors, mentions("set UPDRAFT_DATA"));
    std::filesystem::copy(asset_folder(), scratch.path("assets"), std::filesystem::copy_options::recursive);
    scratch.write("assets/bodies/broken.toml", "kind = 'disc'");
    const Finished finished = run(list);
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions("broken.toml"));
    CHECK_THAT(finished.output, mentions("putter") && mentions("valley"));
    CHECK(sim_json("list")["presets"]["driver"][2] == "roller");
}

TEST_CASE("Bad input exits 2 and names the cause") {
    using Case = std::array<std::string, 2>;
    const Case bad = GENERATE(
        Case{"throw --speed fast", "--speed must be a number"},
        Case{"throw --speed 151", "--speed must be from 0 to 150"}, Case{"throw --launch nan", "--launch"},
        Case{"throw --speed", "--speed needs a value"}, Case{"throw --sped 3", "did you mean '--speed'?"},
        Case{"throw --out a.csv", "the choices are"}, Case{"throw --style left", "rhbh, rhfh, lhbh, lhfh"},
        Case{"throw --body frisby", "--body: unknown body"},
        Case{"throw --world absent.png", "absent.png: cannot be opened"},
        Case{"throw --from 5", "--from must be two numbers"}, Case{"throw --rate 0", "--rate"},
        Case{"throw --seed 1.5", "--seed must be a whole number"}, Case{"throw --mass -1", "--mass"},
        Case{"throw --path /absent/a.csv", "--path: /absent/a.csv"}, Case{"throw 20", "unexpected '20'"},
        Case{"trow", "did you mean 'throw'?"}, Case{"", "give a command"});
    const Finished finished = run_sim(bad[0]);
    CHECK(finished.code == 2);
    CHECK(finished.output.empty());
    CHECK_THAT(finished.errors, mentions(bad[1]));
}

TEST_CASE("A full disk exits 1") { CHECK(run_sim("throw --path /dev/full").code == 1); }

TEST_CASE("A moved copy finds its assets from any folder") {
    const Scratch scratch;
    std::filesystem::create_directories(scratch.path("bin"));
    std::filesystem::create_directories(scratch.path("share/updraft"));
    std::filesystem::copy(built_program("updraft-sim"), scratch.path("bin"));
    const Words from_root{"env", "--chdir=/", scratch.path("bin/updraft-sim"), "throw", "--world", "valley"};
    CHECK(run(from_root).code == 1);
    std::filesystem::copy(asset_folder(), scratch.path("share/updraft/assets"),
                          std::filesystem::copy_options::recursive);
    CHECK(run(from_root).code == 0);
}

TEST_CASE("With no GDAL a grid that has a .prj is refused") {
    const Scratch scratch;
    std::filesystem::create_directories(scratch.path("bin"));
    std::filesystem::copy(built_program("updraft-sim"), scratch.path("bin"));
    const Words command{"env",
                        "UPDRAFT_DATA=" + asset_folder().parent_path().string(),
                        scratch.path("bin/updraft-sim"),
                        "throw",
                        "--world",
                        scratch.write("a.asc", "ncols 2 nrows 2 cellsize 10 1 2 3 4")};
    CHECK(run(command).code == 0);
    scratch.write("a.prj", "");
    const Finished finished = run(command);
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions("a.asc: has a .prj file beside it"));
}

TEST_CASE("A heightmap that needs an option names its flag") {
    const Scratch scratch;
    CHECK_THAT(run_sim("throw --world", {scratch.write("a.r16", std::string(12, 'x'))}).errors,
               mentions("give its width as --columns"));
}

TEST_CASE("updraft-sim links no graphics library") {
    CHECK_THAT(run({"ldd", built_program("updraft-sim")}).output,
               mentions("libc.so") && !mentions("libGL") && !mentions("glfw") && !mentions("X11"));
}

} // namespace
} // namespace updraft::test
