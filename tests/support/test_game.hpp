#pragma once

#include "game/game.hpp"
#include "support/jobs.hpp"

#include <updraft/files.hpp>

#include <cmath>

namespace updraft::test {

// A test that does not look at the ground's colours bakes them at this size, which takes no time.
constexpr int coarse_map_texels = 128;

// The whole game with no window, and a player at its keys.
struct TestGame {
    explicit TestGame(const std::shared_ptr<const World>& world = load_world("flat"), const Air& air = {})
        : game(world, air, bag(), test_jobs()) {}

    static std::vector<game::PutBody> bag() {
        std::vector<game::PutBody> bodies;
        for (const char* name : {"frisbee", "spear", "driver"}) bodies.push_back({name, load_body(name)});
        return bodies;
    }

    void tick(int count) {
        for (int done = 0; done < count; ++done) {
            game.tick(controls);
            controls.end_tick();
        }
    }

    void wait(double time_s) { tick(static_cast<int>(std::lround(time_s * game::tick_rate_hz))); }

    void hold(game::Control control, double time_s) {
        controls.apply({control, true});
        wait(time_s);
        controls.apply({control, false});
    }

    void press(game::Press key, int times = 1) {
        for (int i = 0; i < times; ++i) game.apply(key);
    }

    void set(std::string_view name, double value) { game.apply(game::SetParameter{&parameter(name), value}); }
    Release release() const { return game.next_throw().release; }

    template <class Kind>
    std::vector<Kind> take() {
        std::vector<Kind> found;
        for (const game::Event& event : game.take_events())
            if (const Kind* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
        return found;
    }

    game::Game game;
    game::HeldControls controls;
};

} // namespace updraft::test
