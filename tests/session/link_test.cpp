// Throws as links: what one carries, and what it may not do.
#include "formats/link_code.hpp"
#include "lab/shared_cloths.hpp"
#include "options/repeat_command.hpp"
#include "options/throw_description.hpp"
#include "options/throw_link.hpp"
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

#include <updraft/updraft.hpp>

#include <filesystem>
#include <string>

namespace updraft::test {
namespace {

SharedThrow gusty_forehand(const std::string& body) {
    ThrowDescription given{.body = body,
                           .mass_kg = 0.168,
                           .style = Style::LeftForehand,
                           .seed = 77,
                           .from_m = glm::dvec2(-20.25, 31)};
    for (const auto& [name, value] : {std::pair{"speed", 23.123456789012345},
                                      {"launch", 11},
                                      {"hyzer", -7.5},
                                      {"wobble", 3},
                                      {"wind", 6},
                                      {"wind-from", 250},
                                      {"gust", 1},
                                      {"time", 12.5}})
        given.numbers[name] = value;
    return {"Åsa's <b>%s</b> & co", make_throw(given, make_body(given), nullptr), "flat", {}};
}

void check_same_flight(const Throw& received, const Throw& sent) {
    CHECK(received.release == sent.release);
    CHECK(received.air == sent.air);
    CHECK(received.from_m == sent.from_m);
    CHECK(fly(received).end.east_m == fly(sent).end.east_m);
}

TEST_CASE("A link holds a throw's every digit and its name as text") {
    const SharedThrow sent = gusty_forehand(GENERATE("driver", "9/5/-2.5/1", "frisbee"));
    const std::string link = link_to(sent);
    CHECK(link.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.", 7) ==
          std::string::npos);
    const ReceivedThrow received = read_link("https://example.org/updraft/?quality=low" + link, "");
    CHECK(received.name == sent.name);
    check_same_flight(received.setup, sent.setup);
}

TEST_CASE("A link opens as people paste it") {
    const std::string link = link_to(gusty_forehand("driver"));
    for (const std::string& pasted : {"Look: <" + link + ">. Nice!", link.substr(7) + "\r\n",
                                      link.substr(0, 70) + "\r\n " + link.substr(70),
                                      link + "?utm_source=chat", "#throw%3D" + link.substr(7)})
        CHECK(read_link(pasted, "").setup.release.hyzer_deg == -7.5);
}

TEST_CASE("A link that is cut or changed anywhere never gives another throw") {
    const std::string link = link_to(gusty_forehand("driver"));
    for (std::size_t at = 7; at < link.size(); ++at) {
        CAPTURE(at);
        CHECK_THROWS_AS(read_link(link.substr(0, at), ""), InputError);
        std::string changed = link;
        // The change is in a digit's highest bits, since base64 may leave the lowest spare.
        changed[at] = link[at] >= 'A' && link[at] < 'Q' ? 'w' : 'A';
        CHECK_THROWS_AS(read_link(changed, ""), InputError);
    }
    CHECK_THROWS_WITH(read_link(link.substr(0, 100), ""), mentions("cut off"));
    CHECK_THROWS_WITH(read_link("#throw=2.AAAA.00000000", ""), mentions("newer Updraft (version 2)"));
    CHECK_THROWS_WITH(read_link("#throw=1." + std::string(longest_link, 'A'), ""), mentions("limit of 8000"));
    CHECK_THROWS_WITH(read_link("Buy milk. And eggs.", ""), mentions("not a link"));
}

TEST_CASE("A link can name no file of the receiver's and set nothing that is slow") {
    const auto [contents, cause] = GENERATE(table<std::string, std::string>(
        {{R"({"body":"/etc/hostname"})", "only a shipped body"},
         {R"({"body":"../../../1"})", "only a shipped body"},
         {R"({"world":"../worlds/flat.toml"})", "only a shipped world"},
         {R"({"course":"mine.toml"})", "only a shipped course"},
         {R"({"body_toml":"kind='disc'\nflight_numbers=[9,5,0,2]\n'mesh'='driver.obj'"})",
          "mesh cannot name a file"},
         {R"({"body_toml":"kind='disc'\nflight_numbers=[9,5,0,2]\ntexture='/dev/zero'"})",
          "texture cannot name a file"},
         {R"({"rate":"100000"})", "cannot set 'rate'"},
         {R"({"cell-size":"9000"})", "cannot set 'cell-size'"},
         {R"({"pushes":"AAAAAAAA"})", "pushes is cut off or damaged"},
         {R"({"cloths":"flag,0,0,0,../mine.toml"})", "unknown fabric"},
         {R"({"cloths":"flag,0,0"})", "a cloth must be"},
         {R"({"speed":"1e9"})", "opened: speed must be from"},
         {R"({"speed":["20"]})", "speed must be text"},
         {"[1]", "holds no throw"},
         {"{\"name\":\"\xFF\"}", "holds no throw"}}));
    CHECK_THROWS_WITH(read_link(link_holding(contents), ""), mentions(cause));
}

TEST_CASE("A throw on the player's own map cannot be a link") {
    SharedThrow sent = gusty_forehand("driver");
    sent.world = "/home/me/park.png";
    CHECK_THROWS_WITH(link_to(sent), mentions("only a shipped world"));
}

TEST_CASE("A link carries every shipped body as if it were the player's own") {
    for (const std::string& name : body_names()) {
        CAPTURE(name);
        const Scratch senders;
        const std::string file = senders.write(
            "secret.toml", "# private\n" + contents(asset_folder() / "bodies" / (name + ".toml")));
        const std::shared_ptr<const Body> body = load_body(file);
        const Throw sent{.body = body, .release = body->def().release};
        const std::string link = link_to({"", sent, "flat", {}});
        CHECK_THAT(contents_of_link(link), !mentions("secret") && !mentions("private"));
        check_same_flight(read_link(link, "").setup, sent);
    }
}

TEST_CASE("An opened link is replayed in its world and then thrown by the receiver") {
    const Scratch senders;
    const Scratch home;
    SharedThrow sent = gusty_forehand(senders.write("mine.toml", "kind='disc'\nflight_numbers=[7,5,-2,1]"));
    sent.world_options.water_level_m = -5;
    {
        TestSession played(home);
        played.run(session::OpenLink{link_to(sent)});
        REQUIRE(played.session.snapshot().replay);
        CHECK(played.session.game().world().def().options == sent.world_options);
        CHECK(played.throws().at(0).name == sent.name);
        CHECK_FALSE(played.session.snapshot().replay->shows_forces());
        played.press(session::Shortcut::Pause);
        CHECK(played.session.snapshot().replay->shows_forces());
        played.press(session::Shortcut::Keep);
        played.press(game::Press::Next, 3);
        played.press(game::Press::GoToLanding);
        REQUIRE(played.throws().size() == 2);
        CHECK(played.throws()[1].flight->result.end.east_m == fly(sent.setup).end.east_m);
        CHECK(played.throws()[0].flight->result.end.east_m == fly(sent.setup).end.east_m);
    }
    std::filesystem::remove(senders.path("mine.toml"));
    const TestSession later(home);
    CHECK(later.throws().at(0).body_fault.empty());
    CHECK(later.throws().at(0).flight->setup.body->def().name == "mine");
}

// As the game makes it.
std::string link_of(const TestSession& played, const lab::KeptThrow& kept) {
    const FlightRecord& flight = *kept.flight;
    return link_to(lab::with_cloth(
        {kept.name, flight.setup, kept.world, kept.world_options, flight.pushes, {}, flight.result.end},
        played.session.game().sandbox()));
}

TEST_CASE("A throw into the curtain is the same in its link, its saved file and its command") {
    const Scratch senders;
    const auto valley = load_world("valley");
    FlightRecord thrown;
    {
        TestSession sender(senders, valley);
        Throw setup =
            throw_of("driver", {.speed_mps = 22, .spin_rpm = 900, .heading_deg = 27, .launch_deg = -1},
                     valley->def().air);
        sender.run(game::LoadThrow{setup});
        sender.press(game::Press::Next, 2);
        sender.wait(1.5);
        sender.press(session::Shortcut::Keep);
        thrown = *sender.throws().at(0).flight;
    }
    REQUIRE(thrown.result.end.distance_m() < 22);

    const TestSession later(senders, valley);
    const Scratch receivers;
    TestSession receiver(receivers, valley);
    receiver.run(session::OpenLink{link_of(later, later.throws().at(0))});
    CHECK(receiver.session.snapshot().replay.value().flight->result == thrown.result);
    CHECK(receiver.session.game().sandbox().cloth_system().cloths().size() == valley->def().cloths.size());

    lab::KeptThrow older = later.throws().at(0);
    older.flight = std::make_shared<FlightRecord>(FlightRecord{thrown.setup, {}, {}, thrown.result, {}});
    receiver.run(session::OpenLink{link_of(later, older)});
    CHECK(receiver.session.snapshot().replay.value().flight->result.end.distance_m() < 22);

    const std::string command = repeat_command(thrown.setup, "valley", {}, thrown.pushes);
    const std::string arguments = command.substr(command.find(' ') + 1);
    CHECK(sim_json(arguments)["end"]["north_m"].get<double>() == within(1e-4, thrown.result.end.north_m));
    CHECK(read_link(sim_json(arguments + " --share")["link"].get<std::string>(), "").pushes == thrown.pushes);
    CHECK_THAT(run_sim(arguments + " --hyzer 5").errors, mentions("--pushes: they are of another throw"));
    CHECK_THAT(run_sim(arguments.substr(0, arguments.size() - 40)).errors, mentions("cut off"));
}

TEST_CASE("A link brings the cloth that its sender planted, and is not stopped by the receiver's") {
    const Scratch senders;
    TestSession sender(senders);
    sender.press(game::Press::Next, 3);
    sender.press(game::Press::GoToLanding);
    ClothDef net = game::plantings[2].place({0, 4}, 0, 0);
    net.fabric = load_fabric("heavy");
    sender.run(game::PlantCloth{{net, {}}});
    sender.press(game::Press::Again);
    sender.press(game::Press::GoToLanding);
    REQUIRE(sender.throws().at(1).flight->result.end.distance_m() < 10);

    const Scratch receivers;
    TestSession receiver(receivers);
    for (const std::size_t index : {1, 0, 1}) {
        receiver.run(session::OpenLink{link_of(sender, sender.throws().at(index))});
        CHECK(receiver.session.snapshot().replay.value().flight->result ==
              sender.throws()[index].flight->result);
        const std::vector<game::HungCloth>& cloths =
            receiver.session.game().sandbox().cloth_system().cloths();
        REQUIRE(cloths.size() == 1);
        CHECK(cloths[0].cloth.def() == net);
    }
}

TEST_CASE("A link from before links held pushes meets the receiver's cloth") {
    const Scratch home;
    TestSession played(home, load_world("valley"));
    played.run(session::OpenLink{
        "#throw=1.eyJib2R5IjoiZHJpdmVyIiwibWFzcyI6IjAuMTc1Iiwic3BlZWQiOiIyMiIsInNwaW4iOiI4OTYuMDk1MTI5ODI1"
        "NDU4MyIsImhlYWRpbmciOiIyNyIsImxhdW5jaCI6Ii0zIiwid29ybGQiOiJ2YWxsZXkiLCJmcm9tIjoiMCwwIn0.fb354e8a"});
    CHECK(played.session.snapshot().replay.value().flight->result.end.distance_m() == within(2, 19));
}

TEST_CASE("A link's pushes cannot make a body faster than a flight may be") {
    const Scratch home;
    TestSession played(home);
    SharedThrow sent = gusty_forehand("driver");
    sent.pushes = {{.step = 5, .impulse_ns = {0, 1e4, 0}}};
    played.run(session::OpenLink{link_to(sent)});
    CHECK_THAT(played.told("push"), mentions("the speed after a push"));
    CHECK_FALSE(played.session.snapshot().replay);
}

} // namespace

} // namespace updraft::test
