// A soak in two parts. One game plays at random, with a restart every ten minutes, and fails on a crash, a
// NaN or growing memory. Then two games share a home and are killed at random, and nothing that they saved
// may be lost.
#include "options/command_line.hpp"
#include "soak/busy_window.hpp"
#include "soak/ledger.hpp"
#include "soak/random_player.hpp"
#include "support/process.hpp"
#include "support/sanitized.hpp"

#include <updraft/parameters.hpp>

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <thread>
#include <vector>

namespace {

using namespace updraft;

double heap_mb() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

// Saved throws are held in memory, so a growing pile of them would look like a leak.
void forget_most_throws(const test::Scratch& home) {
    std::error_code none_yet;
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(home.path("throws"), none_yet))
        if (++count > 5) std::filesystem::remove(entry.path());
}

void soak_one_game(double minutes, Random& random, JobSystem& jobs) {
    constexpr double frame_s = 0.125;
    const test::Scratch home;
    setenv("XDG_DOCUMENTS_DIR", home.path("").c_str(), 1);

    // A short soak would spend most of its time on baking the ground, so its maps are smaller, and so is its
    // heap.
    constexpr int short_texels = test::is_sanitized ? 128 : 1024;
    const bool is_short = minutes < 10;
    const int map_texels = is_short ? short_texels : scene::usual_map_texels;
    const int most_mb = is_short ? 150 : 300;

    std::vector<double> left_mb;
    const double runs = std::clamp(std::round(minutes / 10), 2.0, 1000.0);
    for (int run = 0; run < runs; ++run) {
        forget_most_throws(home);
        double peak_mb = 0;
        int throws = 0;
        {
            test::RandomPlayer player(home, random, map_texels, jobs);
            for (int frame = 0; frame * frame_s < 60 * minutes / runs; ++frame) {
                player.play_frame(frame_s);
                peak_mb = std::max(peak_mb, heap_mb());
            }
            throws = player.throws();
        }
        // A job that the game has abandoned still holds its world for a moment.
        test::eventually([&] { return left_mb.empty() || heap_mb() <= left_mb.front() + 5; });
        left_mb.push_back(heap_mb());
        fmt::print("run {}: {} throws, heap at most {:.0f} MB, and {:.1f} MB after it\n", run + 1, throws,
                   peak_mb, left_mb.back());
        std::fflush(stdout);
        if (peak_mb > most_mb) throw std::runtime_error(fmt::format("the heap grew past {} MB", most_mb));
    }
    if (left_mb.back() > left_mb.front() + 5) throw std::runtime_error("memory was lost between runs");
}

// The kill comes a few milliseconds after some of the window's reports, and so often within its next write.
void kill_soon(test::Process& window, Random& random) {
    const auto lines = [&] { return std::ranges::count(window.output(), '\n'); };
    const auto wanted = lines() + 5 + random.below(20);
    test::eventually([&] { return lines() >= wanted || !window.is_running(); });
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(20000)));
    if (window.is_running()) window.signal(SIGKILL);
    if (window.wait() != 128 + SIGKILL) throw std::runtime_error("a window failed: " + window.errors());
}

void soak_two_games(double minutes, Random& random) {
    const test::Scratch home;
    test::Ledger ledger;
    const auto start = [&](int window) {
        return std::make_unique<test::Process>(test::command_line(
            test::built_program("updraft-soak"),
            fmt::format("--window {} --seed {} --home", window, random.below(1000000)), {home.path("")}));
    };
    for (int round = 0; round < minutes; ++round) {
        std::array windows{start(0), start(1)};
        const auto end = [&](int window) {
            kill_soon(*windows.at(window), random);
            ledger.read(windows.at(window)->output());
        };
        const int restarted = random.below(2);
        end(restarted);
        windows.at(restarted) = start(restarted);
        end(0);
        end(1);
        ledger.check(home.path(""));
    }
    fmt::print("two games lost none of these: {}\n", ledger.summary());
}

int soak(const Arguments& arguments, JobSystem& jobs) {
    const auto seed = static_cast<std::uint32_t>(arguments.whole("seed", seed_range).value_or(0));
    if (const auto window = arguments.whole("window", {0, 1, ""}))
        test::play_until_killed(arguments.text("home"), static_cast<int>(*window), seed, jobs);
    const double minutes = arguments.quantity("minutes", {0.1, 1e4, ""}).value_or(60);
    Random random(seed);
    soak_one_game(minutes, random, jobs);
    soak_two_games(minutes, random);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    return run_program({"updraft-soak",
                        "Plays the game at random, with no window.",
                        {{"minutes", "N", "Minutes of game time; default 60"},
                         {"seed", "N", "Picks the keys and clicks"},
                         {"window", "N", "Plays as one of the two games, 0 or 1, until it is killed"},
                         {"home", "FOLDER", "That game's home folder"}},
                        soak},
                       {}, argc, argv);
}
