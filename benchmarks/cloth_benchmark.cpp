// Times cloth beside Bullet's, on grids of several sizes, and for the whole valley.
#include "bullet_flag.hpp"
#include "game/sandbox.hpp"
#include "physics/cloth/flag_trial.hpp"
#include "physics/level_grass.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <chrono>

namespace updraft {
namespace {

constexpr double duration_s = 4;

FlagReport fly_flag(int side, const Fabric& fabric, int count = 1, int threads = 1,
                    bool self_collision = false) {
    ThreadPool jobs(threads);
    return run_trial(
        {.flag = {.fabric = fabric, .columns = side, .rows = side, .self_collision = self_collision},
         .air = {.wind_mps = 8, .gust = 1},
         .duration_s = duration_s,
         .count = count},
        jobs);
}

void beside_bullet() {
    const FlagReport ours = fly_flag(64, load_fabric("polyester"));
    const PeerResult bullet = fly_bullet_flag(64, 8, duration_s);
    fmt::print("64x64 flag at 8 m/s, one thread, per simulated second:\n  Updraft {:.3f} s, stretch p99 "
               "{:.1f}%\n  Bullet  {:.3f} s, stretch p99 {:.1f}%\n  {:.1f} times as fast\n",
               ours.stepping_s / duration_s, 100 * ours.stretch_p99, bullet.stepping_s / duration_s,
               100 * bullet.stretch_p99, bullet.stepping_s / ours.stepping_s);
    const FlagReport colliding = fly_flag(64, load_fabric("polyester"), 1, 1, true);
    fmt::print("  Self-collision, which both leave out above, adds {:.3f} s\n",
               (colliding.stepping_s - ours.stepping_s) / duration_s);
}

void at_rest() {
    Cloth flag({.fabric = load_fabric("polyester")});
    const Wind calm({});
    const auto cost_s = [&](int steps) {
        const auto started = std::chrono::steady_clock::now();
        for (int step = 0; step < steps; ++step) flag.step(calm, LevelGrass(), 0, 1 / 240.0);
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count() / steps;
    };
    const double moving_s = cost_s(480);
    cost_s(240 * 30);
    fmt::print("A flag at rest costs {:.2f}% of one that moves\n", 100 * cost_s(2400) / moving_s);
}

void growth() {
    // This fabric is soft and heavy enough that every grid takes four substeps in a step.
    const Fabric fabric{.density_kgm2 = 2, .stiffness_npm = 100};
    for (const int side : {16, 32, 64, 128})
        fmt::print("{0}x{0}: {1:.1f} ns per vertex and substep\n", side,
                   1e9 * fly_flag(side, fabric).stepping_s / (duration_s * 960 * side * side));
    const Fabric polyester = load_fabric("polyester");
    fmt::print("Four 48x48 flags: two threads are {:.2f} times as fast as one\n",
               fly_flag(48, polyester, 4, 1).stepping_s / fly_flag(48, polyester, 4, 2).stepping_s);
}

void valley() {
    const auto world = load_world("valley");
    ThreadPool jobs;
    game::Sandbox sandbox(world, world->def().air, jobs);
    constexpr int ticks = 2400;
    const auto started = std::chrono::steady_clock::now();
    for (int tick = 0; tick < ticks; ++tick) sandbox.tick(world->def().start_m);
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - started;
    fmt::print("The valley's {} cloths, with particles: {:.2f} ms a frame at 30 frames a second\n",
               world->def().cloths.size(), took.count() / ticks * 8);
}

} // namespace
} // namespace updraft

int main() {
    try {
        updraft::beside_bullet();
        updraft::at_rest();
        updraft::growth();
        updraft::valley();
    } catch (const std::exception& fault) {
        std::puts(fault.what());
        return 1;
    }
}
