#include "game/loop.hpp"
#include "support/catch.hpp"
#include "support/test_game.hpp"

#include <map>

namespace updraft::test {
namespace {

using namespace game;

// Each command is sent at a whole number of tenths of a second.
FlightResult thrown_at(int frames_per_s) {
    const std::multimap<int, std::variant<Hold, Press>> script{{1, Hold{Control::Forward, true}},
                                                               {6, Hold{Control::Forward, false}},
                                                               {7, Press::Next},
                                                               {8, Hold{Control::Left, true}},
                                                               {11, Hold{Control::Left, false}},
                                                               {12, Hold{Control::Forward, true}},
                                                               {12, Hold{Control::Forward, false}},
                                                               {14, Press::Next},
                                                               {15, Hold{Control::Up, true}},
                                                               {19, Hold{Control::Up, false}},
                                                               {20, Press::Next}};
    TestGame played(load_world("flat"), {.wind_mps = 4, .gust = 1});
    Loop loop;
    for (int tenth = 0; tenth < 200; ++tenth) {
        for (auto [command, end] = script.equal_range(tenth); command != end; ++command)
            if (const auto* hold = std::get_if<Hold>(&command->second))
                played.controls.apply(*hold);
            else
                played.game.apply(std::get<Press>(command->second));
        for (int frame = 0; frame < frames_per_s / 10; ++frame) played.tick(loop.advance(1.0 / frames_per_s));
    }
    return played.take<ThrowEnded>().at(0).result;
}

TEST_CASE("The same keys give the same throw at any frame rate") {
    CHECK(thrown_at(GENERATE(30, 70, 1000)) == thrown_at(240));
}

TEST_CASE("A tap within one frame still counts") {
    TestGame played;
    Loop loop;
    played.controls.apply({Control::Forward, true});
    played.controls.apply({Control::Forward, false});
    played.tick(loop.advance(0.001));
    CHECK(loop.blend() == Approx(0.24));
    played.tick(loop.advance(0.2));
    CHECK(played.game.player().place_m.y == Approx(4.5 / 30));
}

TEST_CASE("After a stall the game does not try to catch up") {
    TestGame played;
    Loop loop;
    played.tick(loop.advance(30));
    CHECK(played.game.sandbox().time_s() == Approx(Loop::longest_frame_s));
}

} // namespace
} // namespace updraft::test
