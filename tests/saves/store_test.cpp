#include "saves/store.hpp"
#include "saves/throw_file.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/scratch.hpp"

#include <updraft/files.hpp>

#include <sys/resource.h>

#include <filesystem>
#include <future>
#include <string>

namespace updraft::test {
namespace {

saves::Store store_in(const Scratch& scratch) { return {scratch.path(""), scratch.path("")}; }

// A copy of a store shares its faults.
std::vector<lab::KeptThrow> throws_in(saves::Store store) {
    std::vector<lab::KeptThrow> throws;
    for (const std::filesystem::path& file : store.list_throws())
        throws.push_back(store.load_throw(file).value());
    return throws;
}

lab::KeptThrow kept_drive() {
    Throw setup = throw_of("driver", {.speed_mps = 24.123456789, .spin_rpm = 1000, .launch_deg = 9},
                           {.wind_mps = 3, .gust = 1, .seed = 7});
    setup.time_s = 12.5;
    return lab::KeptThrow::of("Drive \"ü\"", recorded(setup), *load_world("flat"));
}

TEST_CASE("A saved throw comes back with its name and release and air and path") {
    const Scratch scratch;
    lab::KeptThrow kept = kept_drive();
    REQUIRE(store_in(scratch).save(kept));
    const lab::KeptThrow back = throws_in(store_in(scratch)).at(0);
    CHECK(back.name == kept.name);
    CHECK(back.world == "flat");
    CHECK(fly(back.flight->setup) == kept.flight->result);
    REQUIRE(back.flight->samples.size() == kept.flight->samples.size());
    CHECK(glm::distance(back.flight->samples[700].state.position_m,
                        kept.flight->samples[700].state.position_m) < 1e-5);
}

TEST_CASE("A saved spear comes back with its mass and its tip's mark") {
    const Scratch scratch;
    Throw setup = usual_throw("javelin");
    setup.body = with_mass(*setup.body, 0.55);
    lab::KeptThrow kept = lab::KeptThrow::of("Light", recorded(setup), *load_world("flat"));
    REQUIRE(store_in(scratch).save(kept));
    const lab::KeptThrow back = throws_in(store_in(scratch)).at(0);
    CHECK(back.flight->setup.body->mass().mass_kg == within(1e-9, 0.55));
    CHECK(back.flight->result.tip_mark.value().north_m ==
          within(1e-4, kept.flight->result.tip_mark.value().north_m));
}

TEST_CASE("A saved spear of any mass opens when its file has gone") {
    const Scratch scratch;
    const std::string part =
        "[[parts]]\nlength_m = 1\nwidth_m = 0.02\nmass_kg = " + std::string(GENERATE("0.0002", "80")) + "\n";
    const std::string file = scratch.write("odd.toml", "kind = 'spear'\n" + part + part);
    lab::KeptThrow kept = lab::KeptThrow::of("Odd", recorded(throw_of(file, {})), *load_world("flat"));
    REQUIRE(store_in(scratch).save(kept));
    CHECK(throws_in(store_in(scratch)).size() == 1);
    std::filesystem::remove(file);
    CHECK(throws_in(store_in(scratch)).size() == 1);
}

// These files were written by format 1, and must never be changed.
TEST_CASE("Settings and throws of format 1 open whole") {
    saves::Store store(UPDRAFT_TEST_DATA "/format-1", UPDRAFT_TEST_DATA "/format-1");
    CHECK(store.load_settings() == game::Settings{.units = Units::Imperial,
                                                  .quality = "medium",
                                                  .skill = Skill::Professional,
                                                  .left_handed = true,
                                                  .shows_cloud = false,
                                                  .forgives = true,
                                                  .volume = 0.25,
                                                  .mouse_sensitivity = 2,
                                                  .inverts_look = true,
                                                  .field_deg = 70,
                                                  .keys = {{"step_left", 65}, {"rise", 81}},
                                                  .tips_seen = 3});
    const lab::KeptThrow kept = throws_in(store).at(0);
    CHECK(store.take_faults().empty());
    CHECK(kept.name == "Short putt");
    CHECK(kept.flight->setup.body->def().source == "putter");
    CHECK(kept.flight->setup.release == Release{.speed_mps = 5,
                                                .spin_rpm = 300,
                                                .launch_deg = 4,
                                                .height_m = 0.3,
                                                .style = Style::RightForehand});
    CHECK(kept.flight->setup.air == Air{.wind_mps = 2, .wind_from_deg = 90, .seed = 5});
    CHECK(kept.flight->samples.size() == 246);
    CHECK(kept.flight->samples.back().state.position_m.y == within(1e-4, 2.3144));
    CHECK(kept.flight->result.end.north_m == 2.3144);
}

TEST_CASE("Records of format 1 open whole") {
    using namespace match;
    Records records;
    saves::Store(UPDRAFT_TEST_DATA "/format-1", UPDRAFT_TEST_DATA "/format-1").refresh(records);
    CHECK(records == Records{{{{"Small in Flat"}, &match::javelin(), Skill::Beginner, 31.25}},
                             {{{"Small in Flat"},
                               {&match::golf(), Skill::Professional, 4000000000, 1, 1, 0},
                               {{0, 0, Call::Water, {1.5, 12}, 2}, {1, 0, Call::Holed, {0, 20}, 1}}}}});
    const Scratch scratch;
    Records none;
    store_in(scratch).change(none, [&](Records& stored) { stored = records; });
    Records again;
    store_in(scratch).refresh(again);
    CHECK(again == records);
}

TEST_CASE("A damaged or newer file is reported and never overwritten") {
    const auto [text, cause] = GENERATE(
        table<std::string, std::string>({{R"({"format": 1, "kind": "sett)", "is damaged"},
                                         {"", "is damaged"},
                                         {R"({"format": 2, "kind": "settings"})", "newer"},
                                         {R"({"format": 1, "kind": "settings", "volume": 9})", "volume"},
                                         {std::string(100000, '['), "nests deeper"}}));
    const Scratch scratch;
    const std::string file = scratch.write("settings.json", text);
    saves::Store store = store_in(scratch);
    CHECK(store.load_settings() == game::Settings());
    CHECK_THAT(store.take_faults().at(0), mentions("settings.json") && mentions(cause));
    store.save(game::Settings{.volume = 0.5});
    CHECK(contents(file) == text);
    CHECK(store_in(scratch).load_settings().volume == 0.5);
}

TEST_CASE("A write that runs out of room loses nothing that was saved") {
    const Scratch scratch;
    saves::Store store = store_in(scratch);
    lab::KeptThrow kept = kept_drive();
    REQUIRE(store.save(kept));
    const std::string before = contents(kept.file);

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{before.size() / 2, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    kept.name = "Renamed";
    const bool is_saved = store.save(kept);
    setrlimit(RLIMIT_FSIZE, &usual);

    CHECK_FALSE(is_saved);
    CHECK_THAT(store.take_faults().at(0), mentions("cannot be written"));
    CHECK(contents(kept.file) == before);
    CHECK(std::distance(std::filesystem::directory_iterator(kept.file.parent_path()), {}) == 1);
}

TEST_CASE("A home that cannot be written gives one message and no failure") {
    const Scratch scratch;
    const std::string not_a_folder = scratch.write("home", "");
    saves::Store store(not_a_folder + "/settings", not_a_folder + "/data");
    CHECK(throws_in(store).empty());
    store.save(game::Settings());
    store.save(game::Settings{.volume = 0});
    CHECK(store.take_faults().size() == 1);
}

TEST_CASE("Two games that save at once on one home lose no throw and no record") {
    const Scratch scratch;
    const lab::KeptThrow drive = kept_drive();
    const auto play = [&](const std::string& venue) {
        saves::Store store = store_in(scratch);
        match::Records records;
        for (int round = 0; round < 5; ++round) {
            lab::KeptThrow kept = drive;
            store.save(kept);
            store.change(records, [&](match::Records& stored) {
                stored.offer({{venue + std::to_string(round)}, &match::golf(), Skill::Amateur, 1});
            });
        }
    };
    std::future<void> other = std::async(std::launch::async, play, "a");
    play("b");
    other.get();
    CHECK(store_in(scratch).list_throws().size() == 10);
    match::Records records;
    store_in(scratch).refresh(records);
    CHECK(records.bests.size() == 10);
}

TEST_CASE("A draft that a kill left is removed at the next start") {
    const Scratch scratch;
    const std::string draft = scratch.write(GENERATE("records.json.123.tmp", ".updraft-0badf00d.tmp"), "{");
    store_in(scratch).list_throws();
    CHECK_FALSE(std::filesystem::exists(draft));
}

} // namespace

} // namespace updraft::test
