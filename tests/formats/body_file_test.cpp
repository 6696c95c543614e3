#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/scratch.hpp"

#include <array>

namespace updraft::test {
namespace {

FlightResult flown(const std::string& text) {
    const auto body = load_body(Scratch().write("body.toml", text));
    return fly({.body = body, .release = body->def().release});
}

std::string as_utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

TEST_CASE("A disc file gives its numbers and its release") {
    const auto body = golf_disc();
    CHECK(body->def().name == "My driver");
    CHECK(load_body(Scratch().write("mine.toml", replaced(golf_disc_file, "My driver", "")))->def().name ==
          "mine");
    CHECK(body->disc()->aero.lift[3] == 1.35);
    CHECK(body->def().release == Release{.speed_mps = 25, .spin_rpm = 1100, .launch_deg = 9});
}

TEST_CASE("A disc file reads the same however it was saved") {
    const std::string saved =
        GENERATE(replaced(golf_disc_file, "\n", "\r\n"), replaced(golf_disc_file, "\n", "\r"),
                 "\xEF\xBB\xBF" + golf_disc_file, as_utf16(golf_disc_file),
                 replaced(golf_disc_file, "My", "M\xFC"), replaced(golf_disc_file, " = ", "\t=\t"),
                 replaced(golf_disc_file, "speed = 25", "speed = \"90 km/h\""));
    CHECK(flown(saved).end.north_m == Approx(flown(golf_disc_file).end.north_m));
}

TEST_CASE("A bad disc file is refused with its line and cause") {
    using Case = std::array<std::string, 3>;
    const Case fault =
        GENERATE(Case{"mass_kg", "mass", "body.toml:4: unknown key 'mass'; did you mean 'mass_kg'?"},
                 Case{"launch", "lanch", "body.toml:22: unknown key 'lanch'; did you mean 'launch'?"},
                 Case{"0.175", "-1", "body.toml:4: mass_kg must be from"},
                 Case{"0.175", "nan", "body.toml:4: mass_kg must be a finite number"},
                 Case{"0.175", "\"heavy\"", "body.toml:4: mass_kg must be a number"},
                 Case{"0.175", "0,175", "body.toml:4: not valid TOML"},
                 Case{"diameter_m = 0.211", "", "the key 'diameter_m' is missing"},
                 Case{"[-90, -30, 0,", "[-90, 0, -30,", "body.toml:11: alpha_deg must rise"},
                 Case{"[-90, -30, 0,", "[5, 10, 20,", "body.toml:11: alpha_deg must cover at least 0 to 4"},
                 Case{"1.35, 0]", "1.35]", "body.toml:12: lift has 4 values, but alpha_deg has 5"},
                 Case{"0.055", "-0.055", "body.toml:13: drag must be from 0"},
                 Case{"speed = 25", "speed = 200", "body.toml:21: speed must be from 0 to 150 m/s"},
                 Case{"format = 1", "format = 2", "body.toml:1: format is 2"},
                 Case{"\"disc\"", "\"disk\"", "body.toml:2: unknown kind 'disk'; did you mean 'disc'?"},
                 Case{"name = \"My driver\"", "mesh = \"none.obj\"", "body.toml:3: mesh names"});
    CHECK_THROWS_WITH(flown(replaced(golf_disc_file, fault[0], fault[1])), mentions(fault[2]));
}

TEST_CASE("A copy of any shipped body works from another folder") {
    const std::string name = GENERATE(from_range(body_names()));
    CHECK(flown(contents(asset_folder() / "bodies" / (name + ".toml"))) == fly(usual_throw(name)));
}

TEST_CASE("A spear's table replaces its outline over the angles that it covers") {
    const std::string rod = "kind = \"spear\"\n[release]\nspeed = 30\nheight = 100\nnose = "
                            "10\n[[parts]]\nlength_m = 2\nmass_kg = 1\nwidth_m = 0.03\n";
    const std::string table =
        "[aero]\nalpha_deg = [0, 20]\nlift = [0, 0.4]\ndrag = [0.1, 0.3]\npitch_moment = [0, -0.02]\n";
    const auto body = load_body(Scratch().write("rod.toml", rod + table));
    Throw setup{.body = body, .release = body->def().release};
    const FlightSample sample = Flight(setup).sample();
    const double force_n = 0.5 * 1.225 * 900 * 2 * 0.03;
    CHECK(sample.lift_n.z == Approx(0.2 * force_n).epsilon(0.01));
    CHECK(sample.drag_n.y == Approx(-0.2 * force_n).epsilon(0.01));
    CHECK(sample.torque_nm.x == Approx(-0.01 * force_n * 2).epsilon(0.01));

    setup.release.nose_deg = 90;
    CHECK(Flight(setup).sample().drag_n.y == Approx(-0.88 * 1.2 * force_n).epsilon(0.02));
    CHECK_THROWS_WITH(flown(replaced(rod, "mass_kg = 1", "mass_kg = 0")), mentions("body.toml:8: mass_kg"));
}

TEST_CASE("Unknown names and missing files say what is there") {
    CHECK_THROWS_WITH(load_body("frisby"), mentions("did you mean 'frisbee'?"));
    CHECK_THROWS_WITH(load_world("xyzzy"), mentions("flat, headland, valley"));
    CHECK_THROWS_WITH(load_body("absent.toml"), mentions("absent.toml: cannot be opened"));
    CHECK(load_body("Frisbee")->def().name == "Frisbee");
}

} // namespace
} // namespace updraft::test
